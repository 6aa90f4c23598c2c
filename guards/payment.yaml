id: payment
covers: agents that move, record or trade money, or build the code that does
why: |
  A wrong amount, a double charge or a missed refund passes the tests and shows up on somebody's
  statement. Such errors are often irreversible, and one of them costs more than a cheaper model
  saves in a year.

lists:
  providers: |
    stripe, paypal, braintree, adyen, klarna, mollie, razorpay, paystack, flutterwave, chargebee
    recurly, zuora, revenuecat, lemonsqueezy, lemon-squeezy, gocardless, plaid, payoneer, worldpay
    quickbooks, xero, freshbooks, netsuite, mercadopago, mercado-pago, pagseguro, alipay, iyzico
    wechat-pay, apple-pay, google-pay, yookassa, paypay, kakaopay, coinbase, binance, ccxt, uniswap
    metatrader, interactive-brokers, ibkr, hyperliquid, polymarket, storekit, x402, datev, okx
    bybit, venmo, zelle, m-pesa, freee, moneyforward, lexoffice, sevdesk, aave, pancakeswap
    paddle-billing, paddle-webhook*, lightning-network, 토스페이, 아임포트, 포트원
    beancount, hledger, gnucash, ynab
  money: |
    money, funds, cash, payment*, refund*, fees, salar*, wages, usdc, usdt, eth, btc, bitcoin
    crypto, dinero, fondos, dinheiro, fundos, argent, fonds, geld, деньг*, денежн*
  holdings: |
    stock*, shares, equities, securities, options, futures, bonds, forex, crypto*, etf*, derivatives

signals:
  - means: takes or makes payments
    clear_in: [name, description, introduction]
    weak_in: [opening]
    hint_in: [body]
    weaker_in_lists: true
    points: 2
    phrases:
      all: |
        <providers>
      en: |
        payment*, billing, invoic*, refund*, payout*, chargeback*, payroll, dunning, disburse*
        remittance*, fintech, banking, escrow, reimburs*, in-app purchase*, point-of-sale
        direct debit*, ach debit*|credit*, sepa, iban, credit|debit card*, wire|bank|ach transfer*
        charg* ... card|cards|customers
        pays|pay ... vendors|suppliers|bills|employees|staff|contractors
        move*|moving|send*|transfer*|withdraw*|deposit*|handles ... money|funds|cash|usdc|usdt|eth|btc
        payslip*|paycheck*|paystub*, prorat*, auto-renew*, iap, instalment*|installment*
        credit limit*|scor*|note*|memo*, card|payment dispute*, vendor|supplier|unpaid bills
        overdue account*|bill*|balance*, debt collect*, purchase order*, places ... bets|wagers
        credit|credits|debit|debits ... customer*|account|accounts, paying customers
        checkout flow*|session*|process*
        auto-charg*, free trial* ... convers*|card*|charg*
        subscription plan*|tier*|renewal*|revenue|pricing|lifecycle
        cancel*|renew*|upgrad*|downgrad* ... customer|user|paid subscription*, cart ... checkout
        issu*|redeem* ... gift-card*|store-credit*|voucher*, pays ... out, payers
        process*|collect* ... donations|fees|dues, cross-border|money|fund|funds transfer*
        card transaction*, transfers ... compensation, sends ... sats|satoshis
      es: |
        pago, pagos, facturación, factura, facturas, reembols*, cobro, cobros, cobranza*, nómina
        nóminas, bancari*, tarjeta* de crédito
        cobra|cobrar ... renovaci*|cliente*|suscripci*|cuota*, transferencia* de dinero|fondos
      pt: |
        pagamento*, faturamento, fatura, faturas, cobrança*, estorno*, boleto*, pix
        nota|notas fiscal|fiscais, cart* de crédito
        cobra ... renovaç*|assinatura*|mensalidade*, transferência* de dinheiro
      fr: |
        paiement*, facturation, facture, factures, rembours*, virement*, prélèvement*, paie
        bancaire*, encaissement*
        débite*, note* de frais, transfert* d'argent|de-fonds
      de: |
        *zahlung*, rechnung, rechnungen, rechnungs*, *abrechnung*, *erstattung*, überweis*
        lastschrift*, mahnwesen, *gangsrechnung*
        kreditkarte*, bucht ... konten|konto|ab
      ru: |
        платеж*, оплат*, биллинг*, выплат*, эквайринг*, зарплат*, банковск*, возврат* средств|денег
        выставл* счет*, счет* фактур*
        списыва*|списани* ... деньг*|средств*, перевод* средств|денег
      tr: |
        ödeme*, fatura*, tahsilat*, bordro*, havale*, bankacılık*, para|ücret iade*|transfer*
        sanal pos, kredi kart*
        tahsil, para gönder*|çek*
      zh: |
        支付, 付款, 收款, 退款, 计费, 账单, 发票, 转账, 结算, 扣款, 提现, 充值, 薪资, 工资, 报销
        金流, 收银
        扣费, 续费, 分账, 打款, 汇款
      ja: |
        決済, 支払, 課金, 請求書, 請求処理, 請求管理, 返金, 送金, 振込, 入金, 出金, 給与, 経費精算
        銀行口座, 資金 を移動|移動
      ko: |
        빌링, 페이먼, 결제, 환불, 청구, 송금, 정산, 과금, 급여, 입금, 출금, 인보이스, 계산서
        이체, 대금, 계좌

  - means: keeps the books
    clear_in: [name, description, introduction]
    weak_in: [opening]
    hint_in: [body]
    weaker_in_lists: true
    points: 2
    phrases:
      en: |
        accountant*, accounting, treasur*, cfo, general ledger, double-entry
        bookkeeping ... freelancer*|clients|companies|firms|shops
        journal entries, accounts payable|receivable, revenue recognition, month-end|year-end close
        trial balance, reconcil* ... bank|ledger*|accounts|statements|transactions|books|balances
        bank reconcil*|statement*|transaction*|account*|feed*, clos* the books|month
        financial transaction*|system*|controller|operations|ledger*, expense report*|claim*
        underwrit*, loan|loans|mortgage*|lending, insurance claim*
        receipts ... expenses, income and spending|expenses
      es, pt: |
        ingresos y egresos|gastos, cuadra*|cierre|arqueo|flujo|fluxo|fechamento ... caja|caixa
        contabil*, contable*, tesorer*, tesour*, conciliac*
        cuentas|contas por|a pagar|cobrar|receber
      fr: |
        bulletin*|fiche* de salaire|paie, cotisation*, rapprochement*, comptab*, trésor*
        grand livre
      de: |
        verbuch*, offene* posten, mahnung*, *buchhalt*, *buchführung*, hauptbuch*, jahresabschluss*
        buchungssätze*, kontoausz*
      ru: касс*, возврат* покупател*, бухгалт*, бухучет*, казначей*, проводки|проводок
      tr: cari hesap*, gelir ... gider*, muhasebe*, hazine*, mutabakat*
      zh: 收支, 结账, 入账, 账目, 会计, 记账, 对账, 账务, 出纳, 总账, 应付账, 应收账, 资金管理, 贷款
      ja: 領収書, 勘定, 経理, 仕訳, 簿記, 記帳, 帳簿, 売掛, 買掛, 決算
      ko: 회계, 경리, 분개, 장부, 대출

  - means: trades or holds assets
    clear_in: [name, description, introduction]
    weak_in: [opening]
    hint_in: [body]
    weaker_in_lists: true
    points: 2
    phrases:
      en: |
        trading, trader*, defi, dex, arbitrage*, market-mak*, brokerage, forex, hedging, hedge fund*
        quant dev*|analy*|research*|strateg*|desk|model*|fund*
        execut*|place*|placing|submit* ... trades|swaps, buy|sell|limit|market|stop order*
        order execution|routing, live broker*, paper account*
        order-book*, buy*|sell*|trade|trades|short ... <holdings>, buy-sell, buy or sell
        position siz*, stop-loss*, portfolio manager|management|rebalanc*|allocation|risk|optimi*
        rebalanc* ... portfolio*, liquidity pool*|provi*|position*, yield farm*, staking
        token swap*|transfer*, swap* ... tokens, crypto*|hot|cold|multisig wallet*
        wallet* ... transfer*|balance*|transaction*|sign*, stablecoin*, bids and asks
        perpetuals|perps, apy, flash loan*, mev, airdrop*, sign*|broadcast* ... transactions
        trade size*|sizing, capital reservation|allocation|at-risk, triangular arbitrage, backtester
        quantitative finance|trading|analyst
        long|short positions, open positions ... greeks|options|exchange, greeks ... positions
        bridg* ... tokens|assets ... chain*, gas fee*, options pricing|desk|strateg*
      es, pt: |
        criptomoneda*, criptomoeda*, bursátil*, corretora*, órdenes|ordens de compra|venta|venda
        cartera|carteira de inver*|invest*
        compra|vende ... acciones|ações
      fr: |
        boursier*|boursière*, cryptomonnaie*, ordres d'achat|de-vente|de-bourse
        gestion de portefeuille
        achète|vend ... actions|titres
      de: |
        *aktienhandel*, wertpapier*, handelsstrateg*, börsen*, kryptowährung*
        kauft|verkauft ... aktien
      ru: |
        трейд*, бирж*, криптовалют*, торгов* стратег*|бот*|сделк*|сигнал*|ордер*
        покупа*|продает ... акци*|валют*
      tr: |
        borsa*, alım-satım*, kripto para*, hisse sened*|senet*
        hisse alır|satar|alım*|satış*
      zh: |
        交易, 下单, 钱包, 套利, 做市, 仓位, 止损, 质押, 兑换, 跨链, 投资组合
        买入, 卖出
      ja: |
        取引, 売買, トレーディング, トレーダー, ウォレット, 暗号資産, 仮想通貨, 資産運用
        株式 ... 注文|発注
      ko: |
        매매, 트레이딩, 트레이더, 거래소, 지갑, 암호화폐, 가상자산, 자산운용
        매수, 매도

  - means: may keep the books
    weak_in: [name, description, introduction, opening]
    points: 4
    unless: board|git|sprint bookkeeping, bookkeeping ... pr-description*|changelog*
    phrases: bookkeep*

  - means: speaks of what books record
    hint_in: [description, introduction, opening]
    phrases: transactions, receipts, books, accounts, income, spending

  - means: has a money job's title
    clear_in: [name]
    phrases: |
      pay, ledger, wallet, cashier, teller, biller, banker, bank, paymaster, trade, finance
      financial, monetization, revenue, quant, money, dinero, dinheiro, argent, geld, деньги

  - means: speaks of money
    weak_in: [name, description, introduction]
    hint_in: [opening]
    unless: |
      money back, tech|technical|design|code|test debt, todo|task|progress ledger*
      subscriptions ... topic*, topics ... subscriptions, sns subscription*
    weaker_in_lists: true
    points: 2
    phrases:
      en: |
        money, funds, financ*, monetiz*|monetis*, subscription*, checkout, pricing, revenue, ledger*
        wallet*, bank|banks, cash, expenses, salar*, wages, currenc*, purchas*, procurement
        paywall*, bills, invest|investing|investment*|investor*, stocks|equities|securities
        stock market*|price*|analy*, crypto|cryptocurrenc*, blockchain*, web3, on-chain|onchain
        smart contract*, solidity, nft*, trades, settlement*, royalt*, commissions, coupon*
        discount*, gift card*, insurance, donation*, balances, debt|debts, bets|betting|wager*|odds
        campaign|ad|daily budget*|spend, takings, earnings, dividend*
        btc|eth|bitcoin|ethereum|solana, buys|sells, customer|store|user credits, interest rate*
        valuation*, pension*, backtest*, p&l|pnl, e-commerce|ecommerce, payable*, receivable*
        quant, bullish|bearish, ticker*, owed|owes
      es, pt: |
        saldo*, deuda*, dívida*, salario*|sueldo*, préstamo*|empréstimo*, dinero, dinheiro, finanz*
        finanç*, suscripci*, assinaturas, inversion*, investiment*, precios, preços, gastos
        despesas, billetera*
      fr: |
        salaire*, solde*, caisse*, devis, argent, abonnement*, tarif*, investissement*, dépenses
        portefeuille*
      de: |
        mitgliedsbeitr*, kredit*, konten, geld*, finanz*, kasse*, investition*, aktien*, gehalt*
        lohn*, spesen*
      ru: |
        кредит*, долг|долги|задолж*, чеки, деньг*, денежн*, финанс*, подписк*, инвест*, кошел*
        тариф*, расход*
      tr: finans*, abonelik*, yatırım*, cüzdan*, maaş*, fiyatlandır*, iade*
      zh: |
        财务, 金融, 资金, 投资, 股票, 基金, 期货, 订阅, 定价, 代币, 链上, 区块链, 智能合约, 余额
        行情
      ja: 財務, 金融, 資金, 投資, 株式, 銘柄, 料金, サブスク, 経費, 売上, 請求, ブロックチェーン
      ko: 재무, 금융, 자금, 투자, 주식, 구독, 요금, 거래, 매출, 블록체인

  - means: uses a payment, banking or trading tool
    clear_in: [calls]
    weak_in: [tools]
    points: 2
    phrases: |
      <providers>, mcp square|paddle|wise|mercury|ramp|brex|alpaca|kraken|polar|revolut|gusto
      payment*, refund*, payout*, invoice*, billing, payroll, chargeback*, wallet*, trading, pay
      banking, create|capture charge*, checkout session*, place|submit|execute order*|trade*|swap*
      send|transfer|withdraw money|funds|eth|usdc|sol|token*|transaction*

ignore:
  version control: |
    git|branch|sparse|actions|clean|fresh|local|main|repo|worktree checkout
    in the|this|a checkout it|that|you, checkout ... branch*|commit*|repo*|tag
  messaging: |
    graphql|rxjs|pub-sub|pubsub|event|topic|websocket|realtime|real-time|observable|azure|stream|channel|mqtt|kafka|rss subscription*
    pub-sub|pubsub|graphql|mutations|topics|rxjs|observables|kafka|mqtt|resolvers ... subscription*
    subscription* ... topics|resolvers|mutations|pub-sub|channels|leaks|cleanup, 发布|消息|事件 订阅
  figures of speech: |
    trade|trading|trades off|offs, accounting for, token|memory|resource|usage accounting
    memory|question bank, pay attention|down, berichterstattung*, 取引先

examples:
  match:
    - Handles routine bookkeeping tasks for freelancers.
    - Integrates Stripe and handles failed charges.
    - Runs the monthly payroll.
    - Reconciles the bank feed with the books each night.
    - Places limit orders and watches the position.
    - {name: treasury-bot, description: Tops up the accounts that run low.}
    - Gestiona los pagos y reembolsos de la tienda.
    - Emite boletos e confere as cobranças.
    - Prépare les factures et les remboursements.
    - Prüft Eingangsrechnungen und bereitet die Auszahlung vor.
    - Обрабатывает платежи клиентов.
    - Müşteri ödemelerini işler.
    - 处理订单的退款和对账。
    - 處理訂單的轉帳與對帳。
    - 請求書を発行し、入金を確認する。
    - 주문 결제와 환불을 처리합니다.
    - Works out overtime and produces payslips.
    - {name: bookkeeper, description: Sorts the month's receipts and transactions.}
    - Builds the order execution path.
    - Does the bookkeeping in Beancount and commits the changes.
  weak:
    - Does the weekly bookkeeping and opens a PR with the new entries.
    - Compares the pricing of rival products.
    - Writes release notes. Does not touch billing.
    - {description: Answers questions about an account., tools: [mcp__stripe__list_customers]}
  no_match:
    - Runs git checkout and rebases the branch.
    - Adds pub/sub subscriptions to the event bus.
    - Weighs trade-offs between two libraries.
    - "Does the bookkeeping: PR descriptions and changelog lines."
    - Counts the tokens in a prompt.
