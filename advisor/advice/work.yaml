# Words that say how demanding a job is, in the phrase syntax of docs/guards.md.
# The longest phrase wins, so "design tokens" can be standard while "design" is deep.

light:
  en: |
    find|finds|finding|finder, search|searches|searching|searcher, locate*|locating|locator, lookup*
    look|looks|looking up, grep*, explore|explores|explorer|exploration, scout*, navigator, fetch*, retriev*
    list|lists|lister|listing, count|counts|counter, index|indexes|indexer, inventor*, catalog*, reader
    format|formats|formatter|formatting, lint|lints|linter|linting, prettif*, sort|sorts|sorter, rename*
    spell*, typo*, proofread*, tidy|tidies, normaliz*|normalis*, convert|converts|converter, extract|extracts|extractor
    run|runs|runner, execut* ... tests|command*|script*, restart*, monitor|monitors, watcher, status, health-check*
    summar*, digest*, recap*, condens*, tldr, reporter, reports, notif*, announc*, logger, tracker, standup*
    commit|commits|committer, git, changelog*, release-note*, pr|pull-request description*|creator|title*|summar*
    create*|open*|creating ... pr|prs|pull-request*|ticket*|issues|branch*, version bump*, bump*
    write*|writing|generat*|draft*|create* ... commit-message*|changelog*|release-note*|summary|summaries|pr-description*
    changelog|commit|commit-message|message|notes|summary|report|toc writer|generator|creator|drafter|updater
    tag|tags|tagger|tagging, label|labels|labeler|labeller, categoriz*|categoris*, classif*, triage*
    broken|dead link*, link|url check*|validator, collect|collects|collector, gather*, scrap*, download*, transcri*
    sync|syncs, archiv*, screenshot*, boilerplate, lightweight, trivial, mechanical, librarian, clean-up|cleanup
    log|logs|file analy*|parser, reads ... log|logs|file|files, parses, table of contents, timestamp*
  es: busca|buscar|buscador|búsqueda, encuentra, localiza*, lista|listar, formatea*, resume|resumen*|resumir, ejecuta, extrae, recopila, mensaje* de commit, genera*|escribe|redacta ... commit*|changelog|resumen*
  pt: procura, encontra, formata*, resumo*, executa, roda, extrai, coleta, mensage* de commit, gera*|escreve ... commit*|changelog|resumo*
  fr: cherche, recherche ... fichier*, trouve, localise, liste, formate, met en forme, exécute, lance ... tests, extrait, rédige|génère ... commit*|changelog|résumé*
  de: sucht|suche|durchsucht, findet, listet, formatier*, fasst, zusammenfass*, führt ... aus, extrahier*, sammelt, schreibt|erstellt ... commit*|changelog*
  ru: ищет|поиск*, находит, перечисл*, форматир*, суммир*|резюмир*|сводк*|кратк*, запуска*, извлека*, коммит*, пишет|созда*|генерир* ... коммит*|changelog
  tr: arar|arama*, bulur, listele*, biçimlendir*, formatla*, özet*, çalıştır*, commit mesaj* ... yaz*|oluştur*
  zh: 搜索, 搜寻, 查找, 检索, 查询, 定位文件, 列出, 格式化, 总结, 摘要, 汇总, 提取, 运行, 执行测试, 执行命令, 提交信息, 提交消息, 变更日志, 更新日志, 收集, 探索, 获取, 生成|编写 ... 提交|commit|摘要|日志
  ja: 検索, 探索, 探す, 一覧, 整形, フォーマット, 要約, 抽出, テスト実行, を実行, コミット, 変更履歴, 収集, 取得, リリースノート, コミットメッセージ ... 作成|生成
  ko: 검색, 탐색, 찾, 목록, 포맷, 요약, 추출, 테스트실행, 를실행, 커밋, 변경로그, 수집, 조회, 커밋메시지 ... 작성|생성

standard:
  en: |
    implement*, develop*|dev, engineer*, programmer|programming, coder|coding, build|builds|builder|building
    write|writes|writer|writing, author*, draft*, create|creates|creating|creator, generat*, edit|edits|editor
    review*, refactor*, simplif*, fix|fixes|fixer|fixing, resolv*, repair*, migrat*, upgrad*, integrat*
    tester|testing, tdd, test-driven, translat*, localiz*|localis*, document|documents|documenter|documentation|docs
    optimiz*|optimis*, improv*, configur*, deploy*, automat*, maintain|maintains|maintainer, update|updates|updater
    analy*, evaluat*, pro, makes ... changes, modif*, copywrit*, market*, tutor*, teach*, explain*, admin*
    frontend|backend|fullstack|full-stack|devops, ui|ux|visual|web|graphic design*, design token*|system*|problem*
    find*|search*|look* ... bug|bugs|flaws|smells|problems|issues|dead-code, test list*|case*, prototyp*
  es: desarroll*, programador*, escrib*, redact*, crea|crear, revis*, corrig*|corregir, traduc*, document*, construye, ingenier*, pruebas, mejora*
  pt: desenvolv*, escrev*, cria|criar, refator*, traduz*, constrói, engenheir*, testes, melhora*
  fr: développ*, écri*, rédig*, crée|créer, relit|relecture|revue, tradui*, ingénieur*, amélior*
  de: "*entwickl*, schreibt, erstellt, überprüft|prüft, behebt, übersetz*, dokument*, baut, verbesser*, programmier*"
  ru: разраб*, реализ*, пишет|написан*, созда*, ревью*, рефактор*, исправ*, перевод*, документ*, тестир*, программист*, инженер*
  tr: geliştir*, yazar|yazma*, oluştur*, incele*, düzelt*, çevir*, belgele*, dokümant*, mühendis*, uygular
  zh: 开发, 实现, 编写, 撰写, 创建, 审查, 评审, 重构, 修复, 翻译, 文档, 测试, 优化, 构建, 工程师, 生成, 分析
  ja: 開発, 実装, 作成, 執筆, レビュー, リファクタ, 修正, 翻訳, ドキュメント, テスト, 最適化, 構築, エンジニア, 生成
  ko: 개발, 구현, 작성, 리뷰, 검토, 리팩, 수정, 번역, 문서, 테스트, 최적화, 구축, 엔지니어, 생성, 분석

deep:
  en: |
    architect|architects|architecting, system|software|solution|cloud|technical architecture, design|designs|designing|designer
    system|architectur* design*|decision*|review*, planner|planning|plans, implementation|project|migration plan*
    strateg*, roadmap*, trade-off*|tradeoff*, root-cause*, find* ... root-cause*|cause|why, debug*, diagnos*
    troubleshoot*, investigat*, detective, post-mortem*|postmortem*, incident*, audit|audits|auditor|auditing, forensic*
    researcher|research, scientist, deep analy*|dive|reason*|think*|research, in-depth, reasoning, hypothes*
    reverse-engineer*, theorem*, proofs, formal method*|verification, race condition*, distributed system*
    requirements analy*|engineer*, feasibility, think*, oracle, advisor|adviser|consultant, principal, brainstorm*
    hunter, tracer, causal, bottleneck*, profil*, synthesi*
  es: arquitect*, diseñ*, planific*, estrateg*, causa* raíz, depura*, diagnóstic*, investiga*, auditor*|audita
  pt: arquitet*, projeta, planej*
  fr: architecte, conçoit|conception, planifi*, stratég*, cause* racine*|profonde*, débog*, enquête*
  de: "*architekt*, entwirft|entwurf*, plant|planung*|planer, *ursache*, fehlersuche, fehleranalyse, untersucht, konzipier*"
  ru: архитект*, проектир*, планир*, стратег*, первопричин*, причин*, отлад*, диагност*, исследов*|исследу*, расследов*, аудит*
  tr: mimar*, tasarla*|tasarım*, planla*, strateji*, kök neden*, hata ayıkla*, teşhis*, araştır*, denetim*
  zh: 架构, 设计, 规划, 计划, 战略, 策略, 根因, 根本原因, 调试, 排查, 诊断, 研究, 调研, 审计, 深度分析, 权衡
  ja: アーキテク, 設計, 計画, 戦略, 根本原因, 原因, デバッグ, 診断, 調査, 監査, トレードオフ, 要件定義
  ko: 아키텍, 설계, 계획, 기획, 전략, 근본원인, 원인, 디버, 진단, 조사, 연구, 감사, 트레이드오프

# Words that would mislead, and say nothing.
unknown: |
  run|use|invoke this|it|after|before|proactively, long-running, search engine*, elastic-search
  runs on|in|after|before|when|automatically, at run time
