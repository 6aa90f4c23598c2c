# Words that say how demanding a job is, in the phrase syntax of docs/guards.md. `hints` are words
# that many kinds of job use, and weigh a third as much as `cues`. The longest phrase wins, so
# "design tokens" can be standard while "design" is deep.

light:
  cues:
    looking things up: |
      find|finds|finding|finder, search|searches|searching|searcher, locate*|locating|locator
      lookup*, look|looks|looking up, grep*, explore|explores|explorer|exploration, scout*
      navigator, fetch*, retriev*, list|lists|lister|listing, count|counts|counter, indexer
      inventor*, catalog*, reader, librarian, discover|discovers, browse|browses
      collect|collects|collector, gather*, scrap*, download*, pulls, reference specialist
      calls ... tool, web|online research*|search*
      docs|documentation|reference lookup*|search*|fetch*|retriev*|research*, gets|loads|loader
      gather*|collect* ... context
      file|code discovery, waits for, quer* ... read-only, looks for, posts ... update*|message*
      delet*|prun* ... branches, badge*, return* ... rows|paths|parts|snippets
      answers ... question*, where is, mapper, map|maps ... codebase|repo*|structure, surveys, news
      gallery, wiki, knowledge base, headlines, faq
      shows ... where, tails, prints ... structure|tree|errors, key points
      detect* ... stack|framework*|project-type|language
    tidying text: |
      format|formats|formatter|formatting, lint|lints|linter|linting, prettif*, sort|sorts|sorter
      rename*, spell*, typo*, proofread*, grammar, ocr, tidy|tidies, normaliz*|normalis*
      standardiz*|standardis*, convert|converts|converter
      extract|extracts|extractor|extraction|extracting, transcri*, parses, tag|tags|tagger|tagging
      labeler|labeller, categoriz*|categoris*, classifies|classifier|classify, metadata, frontmatter
      meta title*|description*|tag*, alt text, table of contents, timestamp*, boilerplate
      fix* ... typo*|grammar|spelling|formatting|whitespace|links
      fix* ... *lint error*|warning*|violation*, markdown, *lint, copyedit*, fixture|fixtures
      turns ... into json|csv|yaml|markdown
      missing ... translation*|keys, translation|i18n|locale completeness|check*
      file|files|folder|folders|photo|notes organizer, organiz*|organis* ... files|folders
      fill* ... template*, translat* ... key*|subtitle*
    running and reporting: |
      run|runs|runner, execut* ... tests|command*|script*, test execution
      running ... script|command*|tests
      restart*, monitor|monitors, watcher, observer, status, health-check*, installer, regenerat*
      screenshot*, broken|dead link*
      link|url|build|compile|lint|type|syntax|format|dependency|version check*|validat*
      check* ... exist*, copier, pusher, crawl|crawls|crawler
      returns ... numbers|figures|counts only
      check*|validat* ... build|builds|links|urls|syntax, log|logs|file|output analy*|parser
      starts|stops ... server*
      reads ... log|logs|file|files, analy* ... results|logs|output
    summaries and records: |
      summar*, digest*, recap*, condens*, consolidator, tldr, briefing*, reporter
      notifies|notifier, announc*
      logger, tracker, diary|journal, hand-off*|handoff*, worklog*, report writer|generator|builder
      sends ... message*|notification*, append|appends
      standup*, scribe, courier, clerk, note-tak*, meeting|show|session notes, sync|syncs|syncer
      archiv*, updater, triage*, bookkeeping, housekeeping, chore|chores, janitor, curator, recorder
      log|notes|board|changelog|memory|record|state|docs keeper, context builder|loader|gatherer
      ticket|issue|board|backlog|memory|todo manager|opener|creator, progress|work log*
      move|moves ... ticket*|issue|issues|label|card*|files, keeps ... log|notes|changelog|index
      update*|updating ... docs|documentation|readme|index|status|changelog|pages|state|codemap*
      doc|docs|documentation|readme updater|sync*|drift|maintainer, session start|end|state|log*
    version control: |
      commit|commits|committer, git, gh, worktree*, changelog*, release-note*
      pr|pull-request description*|creator|title*|summar*
      create*|open*|creating ... pr|prs|pull-request*|ticket*|issues|branch*, version bump*, bump*
      description of ... pull-request|pr, branch name*, files ... issue|issues|ticket*
      write*|writing|generat*|draft*|create* ... commit-message*|changelog*|release-note*|summary|summaries|pr-description*
      changelog|commit|commit-message|message|notes|summary|toc writer|generator|creator|drafter
    said to be small: |
      lightweight, trivial, mechanical*, haiku, only|sole|single|one job|purpose|task, low-cost
      verbatim, does nothing else, no logic|judgment|judgement|analysis, thin wrapper|relay, relays
      no interpretation, small|cheap model, mechanisch*, mécanique*, 機械的, 기계적
      mecánic*, механическ*, 轻量, 低成本, 机械, 軽い, 軽微, 軽量, 低コスト, 定型
      경량, 단순, 저비용
    es: |
      actualiza* ... docs|documentación|readme|estado, comprueba, busca|buscar|buscador|búsqueda
      encuentra, localiza, lista|listar, formatea*, resumen*|resumir, resume el|la|los|las|cada
      ejecuta, extrae, recopila, mensaje* de commit, corre ... tests|pruebas
      responde ... preguntas|perguntas
      consulta ... documentaci*|documentaç*, corrige ... ortograf*
      genera*|escribe|redacta ... commit*|changelog|resumen*, explorador*
    pt: |
      procura, encontra, formata*, resumo*, resume o|os|as, executa, roda, extrai, coleta
      mensage* de commit, gera*|escreve ... commit*|changelog|resumo*
    fr: |
      suivi, met à jour, cherche, recherche ... fichier*, trouve, localise, liste, formate
      répond ... questions, récupère, corrige ... orthographe
      met en forme, résume le|les|chaque, exécute, lance ... tests, extrait
      rédige|génère ... commit*|changelog|résumé*
    de: |
      sucht|suche|durchsucht, findet, listet, formatier*, fasst, zusammenfass*, führt ... aus
      baut das projekt
      beantwortet ... fragen, startet ... tests, schlägt ... nach, rechtschreib*, tippfehler*
      extrahier*, sammelt, schreibt|erstellt ... commit*|changelog*
    ru: |
      ищет|поиск*, находит, перечисл*, форматир*, суммир*|резюмир*|сводк*|кратк*, запуска*, извлека*
      отвечает на вопрос*
      прогоня*, получает ... документаци*, исправ* ... опечат*|орфограф*
      коммит*, пишет|созда*|генерир* ... коммит*|changelog
    tr: |
      arar|arama*, bulur, listele*, biçimlendir*, formatla*, özet*, çalıştır*
      commit mesaj* ... yaz*|oluştur*, belge* ... getir*, yazım hata* ... düzelt*
    zh: |
      扫描, 盘点, 回报, 搜索, 搜寻, 查找, 检索, 查询, 定位文件, 列出, 格式化, 总结, 摘要, 汇总
      提取, 运行, 执行测试, 执行命令, 提交信息, 提交消息, 变更日志, 更新日志, 收集, 探索, 获取, 同步
      修正 ... 错别字, 错别字, 执行 ... 命令
      新闻, 更新 ... 文档, 文档更新, 生成|编写 ... 提交|commit|摘要|日志
    ja: |
      チェック, 保存, 校正, 誤字, 調べ, まとめ, テストを実行, 結果を報告
      pr|pull-request|プルリクエスト ... 作成, ラベル, 分類, 自動検出, 検索, 探索, 探す, 一覧, 整形
      フォーマット, 要約, 抽出, テスト実行, を実行, コミット, 変更履歴, 収集, 取得, 同期
      テストを走, 見つけ
      リリースノート, コミットメッセージ ... 作成|生成, ドキュメント ... 更新
    ko: |
      검사실행, 린트, 점검, 테스트를실행, 파싱, 분류, 검색, 탐색, 찾, 목록, 포맷, 요약, 추출
      테스트실행, 를실행, 커밋, 변경로그, 수집, 조회, 동기화, 커밋메시지 ... 작성|생성
      문서 ... 업데이트|갱신, 테스트를돌, 오타 ... 수정, 맞춤법
  hints:
    en: |
      check|checks|checker, validate|validates|validator, report|reports|reporting, logs, notes
      read|reads, scan|scans|scanner, detect|detects|detection, track|tracks|tracking
      record|records, index|indexes, label|labels, install|installs, quick|quickly|fast, simple
      concise, minimal, clean-up|cleanup, organiz*|organis*, reference|references, helper, read-only
      cheap, titles, prints, manages ... issues|tickets|files|notes, compar*, diff, stats|statistics
      deterministic, shows, returns, clarif*, template*, crud
    others: |
      comprueba, informa, prüft, meldet, проверяет, 检查, 检测, 只读, 追踪, 报告, 记录, 整理, 検出, 確認
      報告, 記録, 확인, 보고, 기록, 정리

standard:
  cues:
    en: |
      implement*, develop*|dev, engineer*, programmer|programming, coder|coding, builder|building
      builds, build ... app*|api*|system*|pipeline*|component*|service*|feature*, writer
      author|authors, write*|writing ... code|tests|queries, review|reviews|reviewer|reviewing
      refactor*, simplif*, resolver, repair*, migrat*, upgrad*, integrat*, tester, tdd, test-driven
      translat*, localize*|localizing|localization|localise*|localisation
      documenter, pro, master|masters, scaffold*, makes ... changes
      copywrit*, marketer|marketing, tutor*, teach*, administrator, prototyp*
      content|motion designer, containeri*, dockerfile*
      frontend|backend|fullstack|full-stack|devops, ui|ux|visual|web|graphic|sound design*
      design token*|system*|problem*
      find*|search*|look* ... bug|bugs|flaws|smells|problems|issues|dead-code
      fix* ... bug*|errors|failures|tests, dead|unused code, task|plan|spec executor, rebas*
      rollback*, writ*|draft* ... posts|articles|guides|documentation|copy|manifests|docs
      scraping|git|search expert|engineer*, expert|experts in|on|with, business analy*|logic|rules
      user stories, load|stress test*, tun*|optimi* ... queries, helm chart*
      legacy, specification*, test list*|case*, creat*|generat*|maintain* ... tests
    es: |
      desarroll*, programador*, implementa*, escrib*, redact*, revis*, corrig*|corregir, traduc*
      construye, ingenier*, mejora*
    pt: desenvolv*, escrev*, refator*, traduz*, constrói, engenheir*, melhora*
    fr: développ*, écri*, rédig*, relit|relecture|revue, tradui*, ingénieur*, amélior*
    de: schreibt, *entwickl*, überprüft, behebt, übersetz*, baut, verbesser*, programmier*
    ru: |
      разраб*, реализ*, пишет|написан*, ревью*, рефактор*, исправ*, перевод*, тестир*, программист*
      инженер*
    tr: geliştir*, yazar|yazma*, incele*, düzelt*, çevir*, belgele*, mühendis*, uygular
    zh: 开发, 实现, 编写, 撰写, 审查, 评审, 重构, 修复, 翻译, 工程师
    ja: デプロイ, コード生成, 開発, 実装, 執筆, レビュー, リファクタ, 修正, 翻訳, 構築, エンジニア
    ko: 개발, 구현, 작성, 리뷰, 검토, 리팩, 수정, 번역, 구축, 엔지니어
  hints:
    en: |
      write|writes|writing, draft*, create|creates|creating|creator, generat*, edit|edits|editor
      build, fix|fixes|fixer|fixing, resolv*, testing, document|documents|documentation|docs
      optimiz*|optimis*, improv*, configur*, deploy*, automat*, maintain|maintains|maintainer
      update|updates, analy*, evaluat*, modif*, explain*, best practices, expert, senior
      specialist
      design pattern*
    es, pt, fr: |
      crea|crear, cria|criar, crée|créer, genera, gera, génère, pruebas, testes, experto
      analis*|analiz*
    de, ru, tr: erstellt, dokument*, созда*, документ*, анализ*, oluştur*, dokümant*
    zh, ja, ko: |
      创建, 文档, 测试, 优化, 构建, 生成, 分析, 作成, ドキュメント, テスト, 最適化, 문서, 테스트
      최적화, 생성, 분석

deep:
  cues:
    en: |
      architect|architects|architecting, system|software|solution|cloud|technical architecture
      design|designs|designing|designer, system|architectur* design*|decision*|review*
      planner|planning, plans ... feature*|work|implementation|migration*
      implementation|project|migration plan*, strategist|strategic, trade-off*|tradeoff*
      creat*|build*|defin*|plan* ... roadmap*, roadmapper
      root-cause*, find* ... root-cause*|cause|why, debug*, diagnos*, investigat*, detective
      post-mortem*|postmortem*, incident respon*|command*, audit|audits|auditor|auditing, forensic*
      scientist, reasoning, hypothes*, deep analy*|reason*|think*|research*|investigat*
      reverse-engineer*, theorem*, proofs, formal method*|verification, challenge* assumptions
      deadlock*, memory leak*, track* down, out why, blast radius, impact analy*, race condition*
      distributed system*, requirements analy*|engineer*, feasibility, thinking|thinker, oracle
      advisor|adviser|consultant, principal engineer|architect|developer, brainstorm*
      bug|failure|flaw|gap|edge-case hunter|hunt|finder, tracer, causal, opus
      first principles, what caused, edge cases ... design
      find* ... bottleneck*|assumptions|contradictions|open-problems, breaks ... feature*|epic* down, domain model*
      service boundaries, literature, complex task*|problem*
      explor*|find*|compar* alternative|possible|different approaches|solutions|designs
      run|runs ... complex task*|problem*
    es: |
      arquitect*, diseñ*, planific*, estrateg*, causa* raíz, depura*, diagnóstic*, investiga*
      auditor*|audita, busca*|encuentra ... causa*
    pt: arquitet*, projeta, planej*, encontra|procura ... causa*
    fr: |
      architecte, conçoit|conception, planifi*, cause* racine*|profonde*, débog*, enquête*
      trouve|cherche ... cause*
    de: |
      entwirft|entwurf*, *architekt*, plant|planung*|planer, *ursache*, fehlersuche, fehleranalyse
      untersucht, konzipier*
    ru: |
      архитект*, проектир*, планир*, стратег*, первопричин*, причин*, отлад*, диагност*
      исследов*|исследу*, расследов*, аудит*, ищет|находит ... причин*
    tr: |
      mimar*, tasarla*|tasarım*, planla*, strateji*, kök neden*, hata ayıkla*, teşhis*, araştır*
      denetim*
    zh: |
      架构, 设计, 规划, 战略, 根因, 根本原因, 调试, 排查, 诊断, 审计, 深度分析, 深度研究, 权衡
      查找|定位 ... 原因
    ja: アーキテク, 設計, 計画, 戦略, 根本原因, 原因, デバッグ, 診断, 監査, トレードオフ, 要件定義
    ko: 아키텍, 설계, 계획, 기획, 전략, 근본원인, 원인, 디버, 진단, 감사, 트레이드오프
  hints:
    en: |
      research|researcher|researches, plan|plans, strateg*, architecture, troubleshoot*, incident*
      in-depth, deep|deeply, complex, bottleneck*, profiling, synthesi*, subtle, roadmap*
    zh, ja, ko: 研究, 调研, 计划, 策略, 調査, 조사, 연구
unknown:
  cues: |
    run|use|invoke this|it|proactively, long-running, search engine*, runs on|in|when|automatically
    at run time, before ... implement*|review*|planning|deploy*|refactor*|commit*|design*|coding
    can implement, existing|similar implementation*, non-trivial|nontrivial
    after|once ... implement*|refactor*, before ... or fixing, dev server
    düzeltmez, yazmaz, 수정하지, 작성하지, 不修复, 不实现, 修正しない, 修正はしない, 実装しない
    run|runs|running ... company|companies|business*|department*|fleet|team|sprint*
