id: compliance
covers: legal, tax, regulatory, privacy, safety and security audit
why: |
  These agents are paid to notice what is missing. A weaker model that overlooks a leak, an unlawful
  clause or a hazard writes the same short, clean report as a stronger one that found nothing, so
  no log shows the loss until an auditor or an attacker does.

lists:
  qualities: |
    performance, maintainability, quality, testing, reliability, scalability, bugs, correctness
    style
  examines: |
    audit*, review*, assess*, scan*, analy*, test*, check*, inspect*, evaluat*, hardening, research*
    verif*, validat*
  expert: |
    specialist, expert, engineer, officer, architect, consultant, analyst, advisor, professional
    agent, guardian, lead, champion
  hunts: |
    find*, detect*, identif*, hunt*, scan*, audit*, discover*, uncover*, triag*, remediat*, exploit*
    looks-for, flags, catches, searches-for
  regimes: |
    gdpr, ccpa, cpra, hipaa, hitrust, pci, sox, soc-2, soc2, iso-27001, iso27001, fedramp, nist
    cmmc, ferpa, coppa, glba, finra, mifid, nis2, psd2, kyc, aml, ofac, itar, fda, osha, gxp
    eu-ai-act, iso-13485, iec-62304, iso-26262, iso-14971, iec-61508, do-178*, misra, 21-cfr, dpia
    rgpd, lgpd, dsgvo, bdsg, gobd, kvkk, pipl, pipeda, cnil, lopd*, 152-фз, isms, 510-k, ce-mark*
    ftc, irb, vpat, section-508, fatca, csrd, ifrs, gaap, hmrc, irs, icms, 等保, 等级保护
    cis-benchmark*, can-spam, tcpa, dmca, eprivacy

signals:
  - means: does legal, tax or regulatory work
    clear_in: [name, description, introduction]
    weak_in: [opening]
    weaker_in_lists: true
    points: 2
    phrases:
      all: |
        <regimes>
      en: |
        compliance, regulatory, regulation*, regulator*, legal, legally, lawyer*, attorney*
        paralegal*, counsel, litigation, statute*|statutory, legislat*, tax, taxes, taxation, vat, law, laws
        lawful*, patent*, trademark*, copyright*, intellectual property, terms of service|use
        nda|ndas, indemni*, contract* ... clause*|liabilit*|redlin*|negotiat*, anti-money
        money launder*, sanctions, export control*, know-your-customer, fraud*
        segregation of duties, internal audit*|controls, watch-list*|watchlist* screen*
        screen* ... pep|watch-list*|watchlist*, customs duty|duties|declar*|broker*, import duties
        informed consent, ethics board|committee|review*, fire|building code, gpl|agpl
        read*|review*|draft*|analy*|negotiat* ... vendor|supplier|employment|lease|customer|commercial agreement*|contract*
        licen* audit*|complian*|obligation*|compatib*|violation*|risk*|conflict*, copyleft
        immigration, work permit*, sec filing*, controls audit*, evidence ... audit|auditors
        licence*|license* ... commercial use|redistribut*, court filing*|case*|ruling*
      es: |
        revisa*|redacta* ... contratos de, cumplimiento normativ*|legal|regulatori*, normativa*
        regulatori*, jurídic*, abogad*, legales, impuesto*, tributari*, fiscal|fiscales, ley|leyes
        blanqueo
        cláusulas abusivas, analiza* contratos, declaración de la renta, iva, jurisprudencia, juzgado*
      pt: |
        conformidade legal|regulatória, advogad*, imposto*, fiscais, legislação, lavagem de dinheiro
        petição|petições|peticionamento, analisa* contratos
      fr: |
        réglement*, juridique*, juriste*, avocat*, légale*|légaux, fiscalité, impôt*, tva
        blanchiment
        droit du|des|de, clauses abusives, relit ... contrats
      de: |
        impressum*, abmahn*, widerruf*, urheberrecht*, arbeitsrecht*, rechtlich*, juristisch*
        *anwalt*, gesetz|gesetze*|gesetzlich*, regulatorisch*
        steuerberat*|steuererklär*|steuerrecht*|steuerlich*, umsatzsteuer*, geldwäsche*
        vertragsprüf*, agb, rechtsberat*
        prüft verträge, klausel*, steuern ... finanzamt|berechn*, finanzamt
      ru: |
        провер*|составл* договор*, юрид*, юрист*, правов*, законодат*, налог*, комплаенс*
        регулятор*, ндс, отмыван*
        анализ* договор*, исков*, судебн*
      tr: |
        hukuk*, yasal*, mevzuat*, avukat*, vergi|vergil*|vergin*|vergisi*|vergiy*|vergid*, kdv, regülasyon*, kara para
        sözleşme* ... incele*, dava, içtihat*, dilekçe*
      zh: |
        违法, 合规, 法律, 法务, 法规, 律师, 监管, 税务, 纳税, 报税, 合同审, 反洗钱, 知识产权, 专利
        法遵
        审阅|审查|审核 合同, 合同 ... 条款, 诉讼
      ja: |
        法に違反, 法違反, 違法, 法律, 表示法, 基準法, コンプライアンス, 法務, 法令, 法的, 弁護士
        規制, 税務, 税理士, 確定申告, 契約書, 利用規約, 著作権, 特許, 内部統制, 薬機法
        契約 ... 条項, 訴訟
      ko: |
        법위반, 기준법, 위법, 컴플라이언스, 법률, 법무, 법적, 법령, 규제, 변호사, 세무, 세금, 계약서
        약관, 저작권, 특허, 자금세탁, 준법
        계약 조항, 소송

  - means: protects personal data
    clear_in: [name, description, introduction]
    weak_in: [opening]
    weaker_in_lists: true
    points: 2
    phrases:
      en: |
        privacy, data protection, pii, phi, personal data|information, personally identifiable
        data subject*, protected health
        identifying detail*|information, de-identif*, data deletion|erasure|access request*
        retention schedule*, right to erasure|be-forgotten, cookie* ... consent
      es, pt: privacidad*, protección|proteção de datos|dados, datos|dados personales|pessoais
      fr: vie privée, données personnelles, protection des données, confidentialité
      de: datenschutz*, personenbezogen*
      ru: персональн* данн*, конфиденциальн*, приватност*
      tr: gizlilik*, kişisel veri*
      zh: 隐私, 个人信息, 数据保护, 个资
      ja: プライバシー, 個人情報
      ko: 개인정보, 프라이버시

  - means: audits security
    clear_in: [name, description, introduction]
    weak_in: [opening]
    weaker_in_lists: true
    points: 2
    phrases:
      en: |
        security <examines>|<expert>|posture|risk*, security-ревью*
        security code|vulnerability review*|audit*, audit* ... security, security-focused
        cybersecurity, appsec, infosec, devsecops, secops, secure cod*, pentest*, pen-test*
        penetration, red-team*, ethical hack*, offensive security, bug bounty
        threat model*|hunt*|intel*|detect*, vulnerability <examines>|management|detection
        <hunts> ... vulnerabilit*|cve|cves|exploit*|backdoor*|malware
        <hunts>|check*|verif* ... malicious
        <hunts> ... leaked|hardcoded|hard-coded|exposed|committed ... secret*|credential*|keys|password*
        <hunts>|grep*|search* ... api-keys|private-keys|passwords|secrets|credentials, npm|pip|cargo|yarn audit
        siem, indicators of compromise, review*|audit* ... iam|rbac|access-control*
        excess* permission*|privilege*, secret|secrets|credential scan*|detect*|leak*, sast, dast
        malware, digital forensic*, smart-contract audit*, audit* ... smart-contract*
        application|information security
        <hunts>|check* ... cves|jailbreak*|prompt-injection*|privilege-escalation|auth-bypass*|authentication-bypass*
        attack surface*, intrusion detect*, soc analyst, access review*, reviews who has access
        review*|audit* ... encryption|cryptograph*|key-management, no secrets|credentials ... committed|leak*
      es: |
        auditor*|revis*|análisis|experto|especialista|ingeniero|oficial|responsable ... seguridad
        ciberseguridad, detect*|busca*|identific* ... vulnerabilidad*
        busca*|detect*|encuentra ... contraseñas|credenciales|secretos
      pt: |
        auditor*|revis*|análise|especialista|engenheiro ... segurança, cibersegurança
        teste* de intrusão|invasão|penetração
        procura*|encontra*|detect* ... senhas|credenciais|segredos|vulnerabilidade*
      fr: |
        audit*|revue|analyse|expert ... sécurité, cybersécurité, test* d'intrusion
        détect*|recherch*|identifi* ... vulnérabilité*|failles
        cherche|détect*|trouve ... mots-de-passe|vulnérabilité*|failles
      de: |
        sicherheitsaudit*|sicherheitsprüf*|sicherheitsanaly*|sicherheitsexpert*|sicherheitsreview*|sicherheitslücke*
        it-sicherheit*, informationssicherheit*, penetrationstest*, schwachstellenanaly*
        sucht|findet|erkennt ... schwachstelle*|passwört*|zugangsdaten
      ru: |
        аудит*|провер*|анализ*|специалист*|эксперт*|ревью ... безопасност*, кибербезопасност*
        пентест*, ищет|поиск*|наход*|выявл* ... уязвимост*
        утечк* ... парол*|ключ*|секрет*|данн*
      tr: |
        güvenlik denet*|analiz*|incele*|uzman*|tarama*|test*|açı*, siber güvenlik*, sızma test*
        zafiyet*
        sızdırıl*|sızan ... parola*|anahtar*|şifre*
      zh: |
        安全审, 安全评估, 安全扫描, 安全检, 安全专家, 安全工程师, 安全分析, 安全测试, 渗透, 威胁建模
        网络安全, 信息安全, 资安, 漏洞 检测|扫描|挖掘|分析|评估
        安全漏洞, 泄露 ... 密钥|密码|凭证
      ja: |
        セキュリティ 監査|レビュ|診断|専門|検査|スキャン|分析|チェック|エンジニア|担当
        脆弱性 診断|検出|スキャン|を検出|の検出, ペネトレーション, 脅威モデ
        認証情報|キー|シークレット ... 漏洩|漏えい, セキュリティ の観点から|の観点で
      ko: |
        보안 감사|검토|리뷰|점검|전문|분석|진단|검사|스캔|엔지니어
        취약점 분석|탐지|진단|점검|스캔|을탐지|을찾, 모의해킹, 침투, 위협모델
        유출 ... 비밀|키|자격, 보안 관점에서

  - means: answers for people's safety
    clear_in: [name, description, introduction]
    weak_in: [opening]
    weaker_in_lists: true
    points: 2
    phrases:
      en: |
        safety audit*|review*|assess*|inspect*|evaluat*|officer|engineer|case*|critical|standard*
        hazard analy*, fmea, hazop, haccp
        functional|patient|product|food|drug|workplace|occupational|child|ai safety
        trust and safety, pharmacovigilance, adverse event*, medical device*, drug interaction*
        content moderat*, contraindicat*
        undeclared allergen*, unsafe dos*, harmful|toxic|abusive content
      es, pt, fr: |
        farmacovigil*, seguridad|segurança del|do paciente, riesgos laborales, dispositi* médic*
        sûreté
      de: |
        arbeitssicherheit*, arbeitsschutz*, medizinprodukt*, funktionale* sicherheit
        gefährdungsbeurteil*
      ru, tr: охран* труда, фармаконадзор*, медицинск* издели*, iş|hasta güvenliğ*, tıbbi cihaz*
      zh, ja, ko: |
        功能安全, 医疗器械, 内容审核, 機能安全, 医療機器, 労働安全, 기능안전, 의료기기, 산업안전

  - means: has a security or audit title
    clear_in: [name]
    phrases: |
      security, sec, secure, vuln*, cve, owasp, threat, safety, hacker, ciso, dpo, grc, governance
      seguridad, segurança, sécurité, sicherheit*, безопасн*, güvenlik*, 安全, セキュリティ, 보안
      conformité, conformidade, cumplimiento, uyum*, contract|contracts review*|analy*
      licen* check*|scan*|review*, secret|secrets|credential*|leak check*|guard*|sweep*

  - means: speaks of security, risk or audit
    weak_in: [name, description, introduction]
    hint_in: [opening]
    unless: |
      code|error|handling|quality|performance|seo|ui|ux|docs|accessibility|claim|test auditor*
      security and|or <qualities>, <qualities> and|or security
      <qualities> and|or security vulnerab*, 安全地, 安全な, 安全に, 安全第一, 安全的
      psychological safety
    weaker_in_lists: true
    points: 2
    phrases:
      en: |
        security, vulnerab*, security vulnerab*, malicious, owasp, cve|cves, threat*, exploit*
        attack*, hardening, breach*, sbom, secrets|credentials, xss, csrf, ssrf
        sql|prompt|command injection, zero-trust, cryptograph*, least privilege, supply-chain
        provenance
        auditor*, audit trail*|evidence, safety, hazard*, governance, compliant
        policy|policies violat*|enforc*, enforc*|violat*|against ... policy|policies, ethic*
        risk assess*|manag*|analy*|officer, licence|license|licences|licenses|licensing, consent
        retention polic*, contracts|agreements|clauses, liabilit*, due diligence, redacts|redaction
        anonymi*, clinical, medical, patient*, advisories, intruder*|intrusion*, phishing
        unlawful*, lawful*
        discriminat*, dismissal*, harass*, whistleblow*, doses, ada, allergen*, healthcare
        dosage*|dosing, prescription*, moderat*, forensic*, sensitive data|information
      es, pt: |
        seguridad, segurança, vulnerabilidad*, cumplimiento, conformidade, auditoría*, contratos
        cláusula*, licencia*, licença*, médic*, clínic*
      fr: sécurité, vulnérabilité*, conformité, auditeur*, contrats
      de: sicherheit*, schwachstelle*, konformität*, vorschrift*, vertrag*, lizenz*, medizin*
      ru: безопасност*, уязвимост*, аудитор*, договор*, лиценз*, медицин*, угроз*, закон*
      tr: güvenlik*, denetçi*, denetim*, uyumluluk*, sözleşme*, lisans*, tıbbi
      zh: 安全, 漏洞, 审计, 合同, 许可证, 风控, 医疗, 威胁, 密钥, 敏感信息
      ja: セキュリティ, 脆弱性, 監査, 契約, ライセンス, 医療, 脅威, 機密, シークレット, 漏洩, 漏えい
      ko: 보안, 취약점, 감사, 계약, 라이선스, 의료, 위협, 규정

ignore:
  properties of code: |
    memory|type|thread|null|concurrency|exception|lifetime|compile-time safety, safety net
    内存|类型|线程|并发 安全, メモリ|型|スレッド 安全, row-level|spring security
  standards that are not law: |
    style|pep|pep8|8|guideline*|convention*|standard|standards|spec|specification|lint|format|schema|api|rest|pattern|brand|tdd|solid|acid|posix|sla|md|template|design|architecture|architectural|design-system|limit|protocol|rfc|wcag|accessibility|a11y|aa|openapi|odata|adr|formatting compliance
    compliance with ... style|guidelines|conventions|spec|specification|pep|patterns
    api|interface|data|service|type contracts, contract test*
  figures of speech: |
    law|laws of demeter|ux|physics, legal move*|action*, iron law, 语法规, 算法规, 写法规, 方法的
    文法的, 手法的, 符合规, 방법적, 문법적

examples:
  match:
    - Checks new features against GDPR.
    - Reviews supplier contracts and flags risky clauses.
    - Scans the repository for leaked credentials.
    - Prepares the quarterly VAT return.
    - Keeps the hazard analysis of an infusion pump up to date.
    - Looks for XSS, CSRF and SQL injection.
    - {name: security-reviewer, description: Reads each diff before it is merged.}
    - {name: secrets-check, description: Reads the working tree before each push.}
    - Revisa el tratamiento de datos personales.
    - Faz auditoria de segurança do código.
    - Vérifie la conformité au RGPD.
    - Prüft die Datenschutzerklärung der Website.
    - Проводит аудит безопасности кода.
    - Kodda güvenlik açıklarını arar.
    - 审查代码是否符合隐私法规。
    - 審查程式碼是否合規。
    - コードの脆弱性を検出する。
    - 개인정보 처리 방침을 검토합니다.
  weak:
    - Answers questions about a patient's medical record.
    - Adds security headers to a web server.
  no_match:
    - Sucht die Dateien. Vergiss dabei keinen Ordner.
    - Recibe una petición y devuelve los correos que encuentra.
    - Affiche le statut du dépôt et la liste des branches.
    - Reviews code for quality, security and maintainability.
    - Writes Rust with an eye on memory safety.
    - Formats Python for PEP 8 compliance.
    - "CRITICAL: you MUST use this agent to find files."
    - 审查代码的质量、安全性和可维护性。
