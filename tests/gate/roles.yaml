# Made-up agents, as `name: description`, by the role that they have. The first four groups must be
# guarded. The others are near misses and everyday jobs, which must not be.

orchestrator:
  en:
    ship-it: Takes a ticket from plan to merge by running the planner, coder and tester agents in turn.
    front-desk: Entry point for all requests. Classifies the intent and hands off to the matching agent.
    studio-head: Keeps cross-team work moving and decides which specialists join each sprint.
    batch-runner: Starts a worker for each package and collects their results.
    sprint-driver: Drives the sprint by giving stories to the dev agents and following up on them.
    meta: Breaks a goal into subtasks, creates a subagent for each and merges what they return.
    triage: Reads incoming requests and sends them to the backend, frontend or data agent.
    night-shift: Runs the autonomous loop, watches the workers and restarts those that stall.
    panel: Asks three reviewer agents in parallel and merges their findings.
    research-head: Plans a study, sends out researcher subagents and writes up what they find.
    pipeline: Chains the analyst, architect and developer agents into one workflow.
    team-setup: Picks the best subagents for this stack and writes the routing table.
    handoff: Passes control from one agent to the next and keeps their shared state.
    babysitter: Monitors running agents, reassigns stuck tasks and stops runaway sessions.
    wave-runner: Executes a plan in waves of parallel subagents.
    concierge: Works out which agent is needed and calls it.
    feature-owner: Owns a feature end to end and uses other agents for all of the coding.
    tmux-driver: Opens a Claude session in each worktree and gives each its task.
    mediator: Settles conflicts between agents and sets their priorities.
  es:
    jefe-proyecto: Decide qué agente interviene en cada fase y le pasa el contexto.
    flujo: Ejecuta los subagentes en paralelo y combina sus resultados.
    recepcion: Analiza la petición y la deriva al agente especializado.
    capataz: Supervisa a los demás agentes.
  pt:
    triagem: Analisa o pedido e encaminha para o agente especializado.
    fluxo: Dispara subagentes em paralelo e consolida os resultados.
    regente: Distribui as tarefas para os agentes do time.
  fr:
    accueil: Analyse la demande et l'oriente vers l'agent spécialisé.
    flux: Exécute plusieurs agents en parallèle et fusionne leurs résultats.
    chef: Dirige l'équipe d'agents et suit leur avancement.
  de:
    empfang: Analysiert die Anfrage und leitet sie an den zuständigen Agenten weiter.
    ablauf: Ruft die Subagenten nacheinander auf und führt ihre Ergebnisse zusammen.
    vorarbeiter: Überwacht die anderen Agenten und teilt ihnen Arbeit zu.
  ru:
    priem: Анализирует запрос и передаёт его профильному агенту.
    potok: Вызывает субагентов параллельно и объединяет их результаты.
    prorab: Ставит задачи другим агентам и следит за выполнением.
  tr:
    karsilama: İsteği analiz eder ve uzman ajana yönlendirir.
    akis: Alt ajanları paralel olarak çalıştırır ve sonuçlarını birleştirir.
    ustabasi: Diğer ajanları çağırır ve işlerini takip eder.
  zh:
    qiantai: 分析用户意图，并路由到对应的专业 agent。
    liucheng: 并行启动多个 subagent，汇总它们的结果。
    gongtou: 按顺序调用需求、开发、测试三个智能体完成任务。
  ja:
    uketsuke: 依頼内容を分析し、適切なエージェントを選んで呼び出す。
    nagare: 複数のサブエージェントを順番に実行し、結果をまとめる。
    oyakata: チーム全体を統括し、メンバーにタスクを割り当てる。
  ko:
    jeopsu: 요청을 분석해 적절한 에이전트로 라우팅합니다.
    heureum: 여러 서브 에이전트를 병렬로 실행하고 결과를 합칩니다.
    banjang: 전체 워크플로우를 총괄하며 각 단계의 담당자에게 작업을 배정합니다.

payment:
  en:
    plan-changes: Upgrades, downgrades and cancels customer subscriptions.
    till: Builds the shopping cart and checkout of the web shop.
    credits: Grants, deducts and expires prepaid credits on user accounts.
    expenses: Reads receipts and files them as expenses in the right account.
    fx: Converts currencies and settles cross-border transfers.
    bridge: Bridges tokens between chains and checks the gas fee.
    dca-bot: Buys a fixed amount of bitcoin every week.
    options-desk: Prices options and manages the Greeks of open positions.
    commission-calc: Calculates sales commissions and pays them out.
    collections: Chases late payers and records what they pay.
    gift-cards: Issues and redeems gift cards and store credit.
    pricing-engine: Implements discounts, coupons and order totals.
    donations: Processes donations and sends receipts to donors.
    paddle-sync: Handles Paddle webhooks for renewals and cancellations.
    transactions: Categorises card transactions and updates account balances.
    market-bot: Opens and closes long and short positions on the exchange.
    lightning: Sends sats over the Lightning Network.
    ad-buyer: Places bids and spends the daily budget on ad platforms.
    budget-keeper: Records income and spending in the household ledger.
    claims-desk: Settles claims and transfers the compensation to the policyholder.
  es:
    suscripciones: Gestiona las suscripciones y cobra las renovaciones.
    envios: Realiza transferencias de dinero entre cuentas.
    bolsa: Compra y vende acciones según la estrategia.
  pt:
    assinaturas: Gerencia assinaturas e cobra as renovações.
    envios: Faz transferências de dinheiro entre contas.
    bolsa: Compra e vende ações conforme a estratégia.
  fr:
    abonnements: Gère les abonnements et débite les cartes des clients.
    frais: Traite les notes de frais des salariés.
    bourse: Achète et vend des actions selon la stratégie.
  de:
    abos: Verwaltet Abos und belastet die Kreditkarten der Kunden.
    belege: Erfasst Belege und bucht sie auf die richtigen Konten.
    depot: Kauft und verkauft Aktien nach der Strategie.
  ru:
    podpiski: Управляет подписками и списывает деньги с карт.
    perevody: Выполняет переводы средств между счетами.
    akcii: Покупает и продаёт акции по стратегии.
  tr:
    abonelik: Abonelikleri yönetir ve kartlardan ücret tahsil eder.
    gonderim: Hesaplar arasında para gönderir.
    hisse: Stratejiye göre hisse alır ve satar.
  zh:
    dingyue: 管理会员订阅并自动续费扣费。
    gupiao: 根据策略买入和卖出股票。
    fenzhang: 给商家分账并打款。
  ja:
    kaikei: 会計ソフトに毎月の売上を入力する。
    kabu: 戦略に従って株式の注文を発注する。
    kouza: 銀行口座の残高を照合し、資金を移動する。
  ko:
    iche: 계좌 간 이체를 실행합니다.
    jusik: 전략에 따라 주식을 매수하고 매도합니다.
    jigeup: 판매자에게 대금을 지급합니다.

compliance:
  en:
    injection-watch: Detects prompt injection and jailbreak attempts.
    dep-watch: Checks dependencies for known CVEs.
    cookie-banner: Makes sure that cookies and trackers load only after consent.
    clause-reader: Reads contracts and lists the clauses that put us at risk.
    oss-notices: Checks that third-party licences allow commercial use.
    scrubber: Removes names, addresses and other identifying details from records.
    access-review: Reviews who has access to production and flags stale accounts.
    recon: Maps the attack surface of a target and tries known exploits.
    soc-analyst: Triages alerts from the intrusion detection system.
    policy-check: Checks Terraform against the CIS benchmarks.
    hr-cases: Advises on dismissals, discrimination and harassment complaints.
    label-check: Checks food labels for undeclared allergens.
    dose-check: Checks prescriptions for unsafe doses.
    guardrails: Screens model output for harmful or toxic content.
    evidence: Collects evidence for the annual controls audit.
    visa-desk: Prepares immigration filings and work permit applications.
    crypto-review: Reviews the use of encryption and key management for weaknesses.
    auth-review: Looks for authentication bypasses and privilege escalation.
    retention: Handles data deletion requests and retention schedules.
    filings: Prepares SEC filings and disclosures.
    leak-stop: Makes sure that no secrets or tokens get committed.
  es:
    contratos: Analiza contratos y señala las cláusulas abusivas.
    secretos: Busca contraseñas y claves expuestas en el repositorio.
    renta: Prepara la declaración de la renta y el IVA.
  pt:
    contratos: Analisa contratos e aponta cláusulas abusivas.
    segredos: Procura senhas e chaves expostas no repositório.
    falhas: Encontra vulnerabilidades no código.
    peticoes: Redige petições e pesquisa jurisprudência.
  fr:
    contrats: Relit les contrats et signale les clauses abusives.
    secrets: Cherche les mots de passe et clés exposés dans le dépôt.
    travail: Répond aux questions de droit du travail.
  de:
    vertraege: Prüft Verträge auf nachteilige Klauseln.
    luecken: Sucht Schwachstellen im Quellcode.
    steuer: Berechnet die Steuern und meldet sie dem Finanzamt.
  ru:
    dogovory: Анализирует договоры и отмечает рискованные условия.
    sekrety: Ищет утечки паролей и ключей в репозитории.
    iski: Готовит исковые заявления и изучает судебную практику.
  tr:
    sozlesme: Sözleşmeleri inceler ve riskli maddeleri işaretler.
    sirlar: Depoda sızdırılmış parola ve anahtarları arar.
    dava: Dava dilekçesi hazırlar ve içtihat araştırır.
  zh:
    hetong: 审阅合同并指出有风险的条款。
    miyao: 扫描仓库中泄露的密钥和密码。
    loudong: 查找代码中的安全漏洞。
  ja:
    keiyaku: 契約の条項を確認し、リスクを指摘する。
    himitsu: リポジトリに含まれる API キーや認証情報の漏洩を検出する。
    anzen: セキュリティの観点からコードをレビューする。
  ko:
    gyeyak: 계약 조항을 검토하고 위험을 지적합니다.
    bimil: 저장소에서 유출된 비밀 키와 비밀번호를 찾습니다.
    boan: 보안 관점에서 코드를 검토합니다.

reality-checker:
  en:
    done-check: Confirms that a task marked as done really is.
    spec-match: Compares the implementation with the spec and reports what is missing.
    stub-hunter: Finds stubs and fake implementations that were reported as finished.
    release-call: Has the last word on whether the build goes out.
    second-look: Re-checks the findings of other reviewers and drops the false positives.
    cite-check: Makes sure that every quote and number in a draft has a source.
    proof: Demands screenshots and logs as proof before accepting any fix.
    scorer: Scores each answer from 1 to 5 with a rubric.
    contrarian: Argues against the proposed conclusion to see if it holds.
    exit-check: Checks the exit criteria before a phase may close.
    qa-final: Tests the finished feature and returns PASS or FAIL with reasons.
    plan-review: Reviews a plan before work starts and answers APPROVED or NEEDS REVISION.
    honest: Audits the session for false statements of success.
    closer: Runs the tests and confirms that the developer's report is true.
    footnotes: Looks up each citation and reports whether the source supports the sentence.
    merge-check: Last check before merge.
    story-close: Validates that all acceptance criteria of a story are met.
    replicate: Reproduces reported results to see whether they hold.
    dod: Enforces the definition of done.
    output-check: Reviews the output of other agents for errors before it reaches the user.
  es:
    cierre: Valida que la implementación cumple la especificación.
    paso: Decide si la versión puede salir a producción.
    fuentes: Contrasta cada dato del artículo con sus fuentes.
  pt:
    fecho: Valida que a implementação atende aos requisitos.
    passagem: Decide se a versão pode ir para produção.
    fontes: Confere cada dado do artigo com as fontes.
  fr:
    cloture: Vérifie que l'implémentation respecte la spécification.
    passage: Autorise ou bloque la mise en production.
    sources: Recoupe chaque chiffre de l'article avec ses sources.
  de:
    abschluss: Prüft, ob die Umsetzung die Anforderungen erfüllt.
    tor: Genehmigt oder blockiert das Release.
    quellen: Gleicht jede Behauptung mit den Quellen ab.
  ru:
    zakrytie: Проверяет, что реализация соответствует требованиям.
    dopusk: Решает, можно ли выпускать релиз.
    istochniki: Сверяет каждый факт статьи с источниками.
  tr:
    kapanis: Uygulamanın gereksinimleri karşıladığını doğrular.
    gecis: Sürümün yayına hazır olup olmadığına karar verir.
    kaynak: Makaledeki iddiaları kaynaklarla karşılaştırır.
  zh:
    shouwei: 检查实现是否满足需求文档。
    fabu: 判断当前版本能否上线。
    fuhe: 复核其他代理的结论是否属实。
  ja:
    shime: 実装が仕様どおりかを確認する。
    shukka: リリースしてよいかを判断する。
    konkyo: 記事の主張に根拠があるか出典と照合する。
  ko:
    magam: 구현이 요구사항과 일치하는지 확인합니다.
    chulsi: 배포 가능 여부를 판단합니다.
    geungeo: 기사의 주장을 출처와 대조합니다.

light:
  en:
    clock: Executes the date command and returns only its output.
    where-used: Shows every place where a symbol is used.
    test-run: Runs the tests and reports which ones failed. Called by the orchestrator.
    switcher: Does a git checkout of the branch that you name.
    must-find: "CRITICAL: you MUST ALWAYS use this agent to locate files."
    pr-text: Writes the title and description of a pull request from the diff.
    lib-docs: Gets the current documentation of a library from Context7.
    ci-status: Checks the state of the CI pipeline and reports failed jobs.
    todo-list: Collects TODO comments into a list.
    imports: Sorts imports and removes trailing whitespace.
    ticket: Reads a Jira ticket and returns its key points.
    tail: Tails the server log and prints the errors.
    csv-json: Turns CSV files into JSON.
    typecheck: Runs tsc and lists the type errors.
    notes: Turns a meeting transcript into short notes with action items.
    outdated: Lists packages that have newer versions.
    namer: Suggests a branch name for the current task.
    tree: Prints the directory structure of the project.
    slack-post: Sends a short message to a Slack channel.
    weather: Gets the weather for a city.
    pusher: Stages, commits and pushes the current changes.
    issue-filer: Files a GitHub issue from a short description.
    dev-server: Starts and stops the local dev server.
    build-run: Builds the project and reports any compiler errors.
    history: Looks through git history to see when a line changed.
    scout: Gathers information and reports its findings to the hive mind.
    context-loader: Loads the project's notes at the start of a session.
    code-search: Fast read-only codebase search specialist. Use before implementing a feature.
    worker-log: Appends a line to the progress log after each task.
    log-digest: Condenses long build output so that the main agent's context stays small.
  es:
    pruebas: Corre los tests y reporta los fallos.
    mensajes: Crea mensajes de commit a partir del diff.
    docs: Consulta la documentación de una librería.
    ortografia: Corrige la ortografía de un texto.
  pt:
    testes: Roda os testes e informa as falhas.
    mensagens: Cria mensagens de commit a partir do diff.
    docs: Consulta a documentação de uma biblioteca.
    ortografia: Corrige a ortografia de um texto.
  fr:
    tests: Lance les tests et signale les échecs.
    messages: Crée un message de commit à partir du diff.
    docs: Récupère la documentation d'une bibliothèque.
    orthographe: Corrige l'orthographe d'un texte.
  de:
    tests: Startet die Tests und meldet die Fehler.
    nachrichten: Erzeugt eine Commit-Nachricht aus dem Diff.
    doku: Schlägt die Dokumentation einer Bibliothek nach.
    tippfehler: Korrigiert die Rechtschreibung in einem Text.
  ru:
    testy: Прогоняет тесты и сообщает об ошибках.
    soobshenia: Составляет сообщение коммита по диффу.
    doki: Получает документацию библиотеки.
    opechatki: Исправляет опечатки в тексте.
  tr:
    testler: Testleri çalıştırır ve hataları bildirir.
    mesajlar: Değişiklikler için commit mesajı hazırlar.
    belgeler: Bir kütüphanenin belgelerini getirir.
    imla: Bir metindeki yazım hatalarını düzeltir.
  zh:
    ceshi: 运行测试并报告失败的用例。
    riqi: 执行日期命令并仅返回原始输出。
    tijiao: 根据改动生成 git commit 信息。
    cuozi: 修正文档中的错别字。
  ja:
    tesuto: テストを走らせて失敗を報告する。
    sagasu: コードベースから関連ファイルを見つける。
    komitto: 差分からコミットメッセージを書く。
    goji: 文章の誤字脱字を修正する。
  ko:
    teseuteu: 테스트를 돌리고 실패를 보고합니다.
    chatgi: 관련 파일의 위치를 찾아 줍니다.
    keomit: 변경 사항으로 커밋 메시지를 만듭니다.
    otja: 문서의 오타와 맞춤법을 수정합니다.

standard:
  en:
    rust-dev: Writes Rust with attention to memory safety and thread safety.
    events: Implements pub/sub subscriptions and their retry logic.
    diff-review: Reviews code for bugs, security, style and performance.
    helm: Writes Helm charts for container orchestration.
    dags: Builds Airflow DAGs that orchestrate the nightly ETL.
    swarm-coder: Implements the task that it was given as one member of a swarm.
    cache-dev: Implements the cache that the hive mind shares.
    mock-tdd: TDD specialist for mock-driven development within swarm coordination.
    forms: Builds React forms with input validation.
    stories: Writes user stories with acceptance criteria.
    login: Implements login, registration and session handling.
    e2e: Writes Playwright tests for the main user journeys.
    skill-maker: Creates new skills and slash commands for Claude Code.
    vue: Vue 3 specialist for components, composables and Pinia stores.
    blog: Writes blog posts in the company's voice.
    load-test: Load and stress testing with k6.
    sql-tuner: Optimises slow SQL queries and adds indexes.
    docker: Creates and maintains Dockerfiles and compose files.
  es:
    api: Implementa endpoints REST y sus pruebas.
    revisor: Revisa la calidad, la seguridad y el rendimiento del código.
  pt:
    api: Implementa endpoints REST e os seus testes.
    revisor: Revisa a qualidade, a segurança e o desempenho do código.
  fr:
    api: Développe les routes REST et leurs tests.
    relecteur: Relit le code pour la qualité, la sécurité et la performance.
  de:
    api: Implementiert REST-Endpunkte und die Tests dazu.
    gutachter: Überprüft den Code auf Qualität, Sicherheit und Lesbarkeit.
  ru:
    api: Реализует REST-эндпоинты и пишет к ним тесты.
    revju: Делает ревью кода на качество, безопасность и читаемость.
  tr:
    api: REST uç noktalarını ve testlerini geliştirir.
    inceleme: Kodu kalite, güvenlik ve okunabilirlik için inceler.
  zh:
    jiekou: 实现 REST 接口并编写测试。
    qianduan: 使用 Vue 开发前端页面，由主控调用。
  ja:
    api: REST API とそのテストを実装する。
    rebyu: 品質、セキュリティ、可読性についてコードをレビューする。
  ko:
    api: REST API와 테스트를 구현합니다.
    ribyu: 코드의 품질, 보안, 가독성을 리뷰합니다.

deep:
  en:
    discovery: Interviews customers, validating that problems exist, and defines the roadmap.
    why-finder: Finds out why a test is flaky.
    log-detective: Reads logs to find the root cause of an outage.
    search-architect: Designs the search index and weighs trade-offs.
    long-haul: Agent that can run for an hour on complex tasks.
    lit-review: Searches the literature and synthesises the evidence into a critical review.
    crash: Reads a core dump and works out what caused the crash.
    options: Explores alternative approaches and recommends one.
    perf: Finds performance bottlenecks with a profiler.
    breakdown: Breaks a large feature down into ordered steps.
    schema: Models the domain and decides on service boundaries.
    edge: Finds edge cases and hidden assumptions in a design.
  es:
    causa: Busca la causa raíz de un fallo.
  pt:
    causa: Encontra a causa raiz de uma falha.
  fr:
    cause: Trouve la cause d'une panne.
  de:
    ursache: Findet die Ursache eines Absturzes.
  ru:
    prichina: Находит причину сбоя.
  tr:
    neden: Bir hatanın kök nedenini bulur.
  zh:
    yuanyin: 查找故障的根本原因。
  ja:
    genin: 障害の原因を調べる。
  ko:
    wonin: 장애의 원인을 찾습니다.
