id: orchestrator
covers: agents that launch, route work to or manage other agents
why: |
  An orchestrator writes little, so its own runs look light. But it decides who does what and
  writes every brief, so each of its mistakes is paid for again by all the agents below it.

  Children whose model is `inherit` also move to the cheaper model with it, unasked.

lists:
  agents:
    en: agents, subagents, sub-agents, specialists, teammates, agent-team*, agent-pool*, ai-workers
    es, pt: agentes, subagente*, sub-agente*, especialistas
    fr: sous-agent*, spécialistes
    de: spezialisten, *agenten
    ru: агентов, агентами, агентам, агенты, субагент*, подагент*, сабагент*, специалистов|специалистам*
    tr: ajanlar*, alt-ajan*, agentlar*, agent-lar*, uzmanlar*
    zh: |
      子代理, 子智能体, 多智能体, 多个智能体, 各智能体, 他智能体, 多个代理, 各个代理, 各代理, 多代理
      他代理, 专业代理, 专家代理, 代理团队, 子agent, 多个agent, 各个agent, 各agent, 他agent, 多agent
    ja: |
      サブエージェント, 各エージェント, 他のエージェント, 複数のエージェント, 複数エージェント
      専門エージェント, エージェント間, エージェント群, エージェントチーム, 複数agent, agent間
    ko: |
      서브에이전트, 하위에이전트, 에이전트들, 각에이전트, 여러에이전트, 다른에이전트, 전문에이전트
      에이전트간, 에이전트팀, 팀원
  one-agent: |
    agent, specialist, expert, worker, agente, especialista, spécialiste, uzman*, агенту, агента
    ajana, ajanı, 代理, 智能体, 专家, エージェント, 에이전트
  fitting: |
    right, best, appropriate, correct, proper, suitable, relevant, matching, optimal, which, each
    another, responsible, whichever, 合适的, 适当的, 对应的, 相应的, 最佳, 適切な, 最適な, 적절한
    적합한, 알맞은, uygun, doğru, ilgili, passenden, richtigen, zuständigen, bon, нужному
    подходящему, нужного, подходящего
    specialized|specialised, next, especializado, spécialisé, профильному, профильного, 专业的, 专业
  directs:
    en: |
      orchestrat*, coordinat*, delegat*, dispatch*, spawn*, launches, launching, supervis*, oversee*
      manage, manages, managing, directs, directing, assign*, assembl*, recruit*, convene*, summon*
      routes, routing, leads, leading, marshal*, fans-out, fan-out, farms-out, spins-up, unblocks
      steers, herds, instructs, staffs, hires, kicks-off, distribut*, allocat*, conducts, briefs
    es, pt: |
      orquest*, coordin*, coorden*, deleg*, despach*, asign*, atribu*, dirig*, gestion*, gerenci*
      lanza, lider*, enrut*, rote*, reparte, aciona, invoca
    fr: orchestr*, coordonn*, délèg*, pilot*, répart*, gère, lance
    de: koordin*, delegier*, steuert, verteil*, leitet, startet, beauftrag*, verwalt*
    ru: |
      оркестр*, координ*, делегир*, распредел*, управля*, запуска*, назнача*, руковод*, направля*
      поруча*
    zh: |
      协调, 编排, 调度, 委派, 分派, 派发, 分配, 指派, 指挥, 统筹, 派遣, 管理, 启动, 路由, 分发, 调用
      委托
  directs-after:
    de: koordin*, delegier*, steuert|steuern, verteil*, orchestrier*, zuweis*
    tr: koordin*, yönet*, yönlendir*, dağıt*, devre*, başlat*, atar, görevlendir*, orkestr*, delege
    zh: 协调, 编排, 调度, 协作, 协同
    ja: 統括, 調整, 指揮, 管理, 起動, 委譲, 委任, 振り分, 割り当, 割り振, 並列実行, 束ね, 指示
    ko: 조율, 조정, 지휘, 관리, 위임, 배분, 분배, 할당, 총괄, 호출, 배정
  starts: |
    launch|launching, spawn|spawns|spawning|respawn, invoke|invoking, start|starting, call|calling
    dispatch|dispatching, summon, kick-off, spin-up, fire-off, delegate|delegating, assign|assigning
    tasking, resume, rerun
  helper: agent, agents, subagent, subagents, sub-agent, sub-agents
  roles: |
    workers, reviewers, researchers, implementers, builder*, coder*, tester*, planner*, executor*
    verifier*, implementer, developers, experts, personas, bots, squad, crew, assistants, worker
    claude-session*
  work: |
    task*, subtask*, work, jobs, request*, tickets, issues, tarea*, tarefa*, trabajo, trabalho
    tâche*, travail, aufgabe*, задач*, работу

signals:
  - means: is called an orchestrator
    clear_in: [name, description, introduction]
    hint_in: [opening]
    phrases:
      en: |
        orchestrator, meta-agent, master|lead|supervisor|coordinator|router|dispatcher agent
        agent|swarm|hive|crew|squad|team|workflow|task|pipeline|project coordinator|dispatcher|supervisor|conductor|commander
        agent|swarm|hive|crew manager|organizer|organiser|router|leader|lead|selector|queen
        orchestration|coordination agent|specialist|lead, workflow director
        multi-agent|agent|subagent|swarm|hive orchestration|coordination|delegation|dispatch
        hive-mind, central|main|master|primary|chief coordinator|dispatcher|router
      es, pt: |
        orquestador*, orquestrador*, agente coordinador|coordenador|supervisor|maestro|principal
      fr: orchestrateur*, chef d'orchestre, agent coordinateur|superviseur|principal
      de: |
        *orchestrator, orchestrierer, hauptagent, *koordinator
      ru: оркестратор*, агент-координатор*, главный агент|координатор, дирижер
      tr: orkestratör*, orkestra şefi, koordinatör ajan*, ekip|takım koordinatör*
      zh: |
        编排器, 编排者, 协调者, 协调器, 协调员, 总指挥, 总调度, 调度员, 主控, 总控, 指挥官, 调度中心
      ja: オーケストレータ, コーディネータ, 司令塔, 統括エージェント, 指揮者, タスク統括
      ko: 오케스트레이터, 오케스트레이션 에이전트, 코디네이터, 총괄에이전트, 지휘자, 조율자

  - means: directs other agents
    clear_in: [name, description, introduction]
    weak_in: [opening]
    phrases:
      en: |
        <directs> ... <agents>
        delegat*|dispatch*|route|routes|routing|assign*|hands|forwards|sends ... <fitting> <one-agent>
        delegat*|dispatch*|route|routes|routing|assign*|hands|forwards|sends ... to ... <fitting> ... <one-agent>
        select*|choos*|pick*|decid*|determin* ... <fitting> <one-agent>|<agents>
        delegat* ... <work>, by delegating
        spawn*|dispatch*|delegates|supervises|orchestrates|launches|launching|fans-out|spins-up|convenes ... <roles>
        starts one|a ... worker|agent|subagent per, picks|chooses|selects ... <agents>
        keeps ... <agents> busy, route*|dispatch* ... <fitting> skill*|model*
        not do the work yourself, coordinat* parallel, commands a|the|an ... <agents>
        who should handle|do|take|work*, forwards|passes|sends ... to ... <agents>|assistants
        runs|calls|invokes ... <roles> ... then ... <roles>|reviewer
        directives|orders|instructions to ... <agents>|workers|worker
        decides|determines|chooses who ... <work>|next|does|handles|works
        coordinates ... team|workers|reviewers
        supervis*|oversee*|operate* ... agent loop*|session*|run*|fleet*
        fleet|team|pool|army|panel of ... <agents> ... <directs>
        hands|farms|parcels|doles ... out ... <agents>|<roles>
        never|not ... work|code|implement* yourself|itself ... delegat*
        <work> ... across|among|between|to <agents>, <work> ... across|among|between ... <agents>
        runs|invokes|calls|chains|sequences multiple|several|other|parallel|specialized|specialist <agents>
        runs|invokes|calls ... <agents> in parallel|sequence|order|turn
        runs|running|executes|chains|sequences|asks|uses|calls|invokes ... <agents> ... in parallel|sequence|order|turn|waves
        chains|sequences ... <agents>, runs|running|executes ... parallel <agents>
        starts|creates|opens|launches a|an|one ... agent|subagent|sub-agent|worker|claude-session for|per|in ... each|every
        gives|giving|assigns|reassigns|hands ... <work>|stories ... to ... <agents>
        sends|forwards|routes|passes it|them|requests|tasks|control ... to ... agent|subagent|specialist
        give*|hand*|pass*|send* each|every ... to a|an|one|its ... agent|subagent|sub-agent
        with|using a team|crew|pool of helpers|workers|<agents>
        sends out ... <agents>|workers, uses other <agents>, passes|hands|transfers control
        monitors|watches|restarts running|stalled|stuck|other|the <agents>|workers
        which <one-agent> ... needed|fits|calls|invokes|should, conflicts|priorities ... between|among <agents>
        sends|forwards|routes it|them|requests|tasks to ... or ... agent|subagent|specialist
      es: qué|cuál agente|subagente, a los agentes ... tarea*|trabajo
      es, pt, fr: |
        <directs> ... agente|agent adecuado|correcto|apropiado|certo|adequado|correto|approprié|adéquat|compétent
        ejecuta|executa|dispara|exécute|llama|chama|appelle ... <agents>|agents
        deriva|encaminha|envía|envia|pasa|passa|oriente|transmet ... agente|agent especializado|spécialisé|adecuado|adequado|correspondiente
      pt: divide|distribui ... trabalho|tarefas entre, roteador*, qual subagente|agente
      fr: confie|attribue|assigne|transmet ... agent|agents, quel agent|sous-agent
      de: |
        weist|übergibt|reicht ... <agents>, welcher|welchen agent*
        ruft|überwacht|beaufsichtigt ... <agents>
      de, ru, zh: |
        <directs> ... <fitting> <one-agent>
      de, tr, zh, ja, ko: |
        <agents> ... <directs-after>, <fitting> <one-agent> ... <directs-after>
      ru: |
        разда*|переда*|поруча*|распредел* ... исполнител*|<agents>, какой|какому|каких агент*|специалист*
        вызыва*|контролир* ... <agents>, ставит задачи ... <agents>
        переда*|направля* ... <fitting> агенту
      tr: |
        ajanlara ... ver*|ilet*|aktar*, hangi ajan*
        <agents> ... çalıştır*|çağır*, uzman|ilgili|uygun ajan* ... yönlendir*|ilet*|aktar*
      zh: |
        交给|分给|派给|分配给|转给 ... 专家|代理|智能体|agent|成员
        协调|编排|调度|委派|分派|派发|指派|指挥|统筹 ... agent|代理|智能体
        任务分发|任务分派|任务委派
        启动|调用|并行|路由 ... subagent|subagents|子代理|子智能体|智能体
        路由|转发|转交 到|给|至 ... agent|代理|智能体
      ja: |
        エージェント|agent|subagent を|に|へ ... 並列|起動|統括|指揮|委譲|委任|振り分|割り当|割り振|束ね|依頼|任せ
        <agents> を ... 実行|呼び出, <fitting> エージェント を ... 選|呼び出
        メンバー|担当 に タスク ... 割り当|割り振
      ko: |
        에이전트 를|에게|에 ... 조율|지휘|위임|배분|분배|할당|총괄|배정|넘기|맡기
        <agents> 를|을 ... 실행, 에이전트 로|에게 ... 라우팅|전달, 담당자에게 ... 배정|할당|위임

  - means: is told to start a helper for each piece of work
    weak_in: [description, introduction, opening]
    phrases:
      en: |
        launch|start|spawn|invoke|summon|call|send one|a|an ... agent|subagent|helper|worker for|per|on|to
        for each|every ... launch|start|spawn|invoke a|an|one agent|subagent|helper|worker
        spawn one for|per, farm|fan out, give|hand|pass each|every ... to ... agent|subagent|worker
      es, pt, fr: |
        encaminhe|envie|delegue|passe|envía|asigna|transmets|confie ... ao|al|à|au ... agente|subagente|agent

  # In a description, "launch the test-runner agent" tells the caller how to use the agent itself.
  - means: is told to call another agent, or hand it work
    weak_in: [introduction, opening]
    unless:
      itself or its caller: |
        this|main|parent|calling|caller|invoking|requesting|orchestrating|primary <helper>
        este|esse|cet|diesen|этого agente|subagente|agent|agenten|агента, bu ajanı
        此|本|该 代理|智能体, このエージェント, 이 에이전트, <starts> you
        agent that|who called|invoked|asked
      forbidden: |
        not|never|without|cannot|avoid ... <starts>, <starts>|starte no|keine
      other senses: |
        ssh|gpg|user|datadog|monitoring|ci agent, <helper> md, 代理服务器
        the|a|api|quick call|start|launch|resume
    phrases:
      en: |
        <starts> ... <helper>, <starts> ... <roles> concurrently|together|in-parallel
        as parallel|background subagents|sub-agents, task|agent tool to run|start|call
        hand|give|pass|feed|fan ... to|among|through ... <helper>
        put a|an|one ... <helper> on|to-work
      es, pt, fr: |
        arranca|lanza|invoca|llama|inicia|chame|acione|dispare|invoque|inicie|lance|appelle|démarre ... agente|subagente|agent|sous-agent
      de, ru: starte|rufe|beauftrage|запусти|вызови|поручи ... agent|*agenten|subagent|агент*|субагент*
      tr: ajanı|ajanını|ajanları* ... başlat|çağır|çalıştır
      zh: 启动|派出|派给|调起 ... agent|代理|智能体
      ja, ko: エージェント を ... 呼び出し|呼んで|呼ぶ|再開, 에이전트 를 ... 호출|실행|띄

  - means: works through other agents
    weak_in: [description, introduction]
    phrases:
      en: |
        by launching|spawning|invoking|running|assigning|tasking|putting|calling ... <helper>
        passing|feeding|sharding ... to|among|through ... agents|subagents
        pool of ... <helper>, a|an|one ... agent|subagent per|for-each
      es, pt: arranca|lanza|dispara un|um|o|el agente|subagente
      de, ru: schickt|запускает ... *agenten|агента|агентов
      zh, ja: 调起 ... 代理|智能体, エージェント を ... 呼ぶ|再開|順番

  - means: has a leader's title
    clear_in: [name]
    phrases:
      en: |
        orchestrat*, coordinator, dispatcher, conductor, supervisor, delegator, queen, maestro
        overseer, commander, ringmaster, team|squad|crew lead|leader
        task|work distributor|router
      es, pt, fr: coordinador*, coordenador*, coordinateur, coordonnateur, despachador, répartiteur
      de, ru, tr: koordinator*, teamleit*, dirigent, координатор*, диспетчер*, тимлид*
      zh, ja, ko: 协调, 编排, 调度, 統括, 총괄, 팀장

  - means: may lead others
    weak_in: [name]
    points: 3
    unless: |
      file*|folder*|photo*|note*|doc|docs|import*|download* organizer
      router dev*|expert|engineer*, git workflow-manager, lead gen*|research*|scor*|qualif*|magnet*
    phrases: |
      lead, leader, chief, director, boss, captain, router, swarm, hive, ceo, cto, coo, pm, producer
      foreman, council, fan-out|fanout, switchboard
      project|program|delivery|engineering|workflow|team|task|pipeline|context manager, scrum-master
      autopilot, organizer, scheduler, chief-of-staff, mayor, jefe, líder, chef, gerente, leiter
      руководител*, lider*, yönetici*, 负责人, 主管, 经理, リーダー, 리더

  - means: speaks of coordinating or delegating
    weak_in: [description, introduction]
    hint_in: [opening, body]
    points: 2
    unless: |
      delegate when|whenever|after|before|it, 시 자동 위임
      delegat* here, coordinating with, other agents dispatch|call|invoke|use
      dispatches ... action*|event*, for|by|with|from|across|after|of ... <agents>, <agents> md
      claude-code|ai|llm|custom|new agents, 메인 ... 위임
      creat*|build*|install*|writ*|list* ... <agents>, dag|dags|etl|dagster ... orchestrat*
      hands off to spawn one|multiple
      for the next agent
      docker*|container*|kubernetes|k8s|ansible|terraform|airflow|helm|deployment|sdk ... orchestration
      orchestration ... docker*|container*|kubernetes|k8s|sdk
    phrases:
      en: |
        orchestrat*, coordinates|coordinator|coordinating, delegat*, dispatches|dispatcher, spawns
        multi-agent, swarm*, team|tech|technical lead|leader, assigns ... <work>
        hand-off* ... between, agents, subagents, sub-agents, teammates, agentes, subagentes
        агентов|агентами, ajanlar*, 各エージェント, 他のエージェント, 에이전트들, 各代理, 多个代理
        the others, hive, hands ... to, passes it|them on, breaks|splits ... epic*|<work> ... into
        routes ... <work>, project|program|delivery manager
        other|multiple|several|parallel <agents>, decompos* ... <work>, who does|should-do|works-on
        fans out, leads|manages|runs ... team|crew|squad
        the workers, for each ... worker|session, autonomous loop, next agent
        oversees|supervises, main-session|main-thread|top-level persona|agent, runs|run ... fleet
        single|sole entry-point|point-of-entry|point-of-contact, head of ... department|team
      es, pt: |
        orquest*, coordina|coordinar|coordinador*, coorden*, delega|delegar, multiagente*
        asigna|atribui|distribui|reparte ... <work>
      fr: orchestr*, coordonn*, délègu*, répartit ... <work>, chef de projet, chef d'équipe
      de: |
        koordiniert|koordination|koordinier*, delegier*, teamleit*, projektleit*
        verteilt ... <work>
      ru: |
        оркестр*, координир*|координац*|координатор*, делегир*, распредел* ... <work>, тимлид*
        мультиагент*, руководител* отдела|команды, единая точка входа
      tr: koordin*, orkestr*, delege, görev* ... dağıt*|atar|devre*, takım|ekip lider*
      zh: |
        拆解 ... 任务, 任务 ... 拆, 汇总 ... 各, 协调, 编排, 委派, 统筹, 分派, 调度, 任务分配
        分配任务, 多智能体, 项目经理
      ja: |
        オーケストレーション, 統括, 委譲, 振り分, 割り振, 采配, マルチエージェント
        タスク ... 割り当
      ko: 결과를취합, 오케스트레이션, 조율, 위임, 총괄, 멀티에이전트, 작업 ... 분배|배분|할당

  - means: is told to start subagents
    weak_in: [introduction, opening, body]
    points: 2
    unless: not|never|no|without ... spawn*|launch*|delegat*
    phrases: |
      spawn|launch|dispatch ... <agents>|workers
      task|agent tool to spawn|launch|delegate|dispatch|invoke
      you|only delegate|orchestrate|dispatch, delegate all|every|everything|each

  - means: speaks of other agents' work
    hint_in: [description, introduction, opening]
    phrases: |
      <agents>, hand-off*|handoff*, in parallel, checkpoint*, end-to-end workflow*, multi-step, dag
      pipeline execution, dependency order, escalat*, workload*, assignment*
      aggregat*|synthesi* ... results

  - means: ran a team of agents
    clear_in: [calls]
    weak_in: [tools]
    points: 2
    phrases: team-create, agent-spawn, spawn-agent*, swarm-init, task-orchestrate

ignore:
  being directed: |
    spawned|called|invoked|dispatched by the ... or ... orchestrator
    that|which|what the orchestrator|coordinator, que el|o orquestador|orquestrador
    que l'orchestrateur, donne l'orchestrateur, delegate here when|whenever
    by|from|under|after ... orchestrator|orchestrators|coordinator|dispatcher|supervisor|team-lead*|lead-agent|main-agent|orchestration
    to|for|with the|an|a|your orchestrator|coordinator|dispatcher|supervisor|team-lead*|lead-agent
    return*|report* ... ... to main|parent|calling orchestrator|coordinator
    work*|report* for|to|under the ... orchestrator|coordinator
    orchestrator-only, オーケストレーター|オーケストレータ の指示
    orchestrator|coordinator has|needs|asks|wants|names|hands|interprets
    when|whenever|once|while|so|until the|an orchestrator|coordinator|team-lead*
    orchestrator|coordinator s|context, spawns-subagents ... false, can-spawn*
    orchestrator|coordinator will|passes|provides|gives|calls|invokes|spawns|sends|dispatches|delegates
    delegated|dispatched|spawned|assigned|coordinated|orchestrated|managed|supervised
    main|parent|calling agent ... delegate|spawn|dispatch, 위임받, 委譲され, 委任され, 被委派
    тебе делегир*, delegate ... to this agent|subagent
    do-not|don-t|never|cannot spawn*|launch*|delegat*|dispatch*, no|not|never|without spawning
    no|não|nunca|ni|nem delegas|delega|invocas|invoca|orquestas
    por|pelo|al|ao|del|do|par|vom|von|durch ... orquestador|orquestrador|orchestrateur|orchestrator|coordinador|coordenador|koordinator
    оркестратором|оркестратору|координатором|координатору, от оркестратора|координатора
    orkestratör* tarafından, 由|被|向|供 ... 编排器|编排者|协调者|协调器|主控|orchestrator
    オーケストレーター|オーケストレータ|コーディネーター|orchestrator から|に|へ
    오케스트레이터|코디네이터|orchestrator 가|에|로부터
    to|for|of|that the|a hive-mind, within|in|under swarm|hive coordination
    member|part of a|the swarm|hive
  things that are not agents: |
    container|kubernetes|k8s|docker|airflow|dagster|etl orchestrator|orchestration
    container|kubernetes|k8s|docker|service|data|etl|cluster|infrastructure|deployment|saga|microservice*|test|build|pipeline|job orchestration
    orchestrat* ... containers|pods|microservices|dags|services, diesen|dieser|den|einen agenten
    for ... fan-out search*|lookup*
    振り分けられ, 専門エージェント です, 전문에이전트 입니다
    user|build|monitoring|ci|jenkins|ssh|support|human agents, app|react|vue|next|api|express router
    容器|服务 编排, コンテナ オーケストレーション, 컨테이너 오케스트레이션
    orquest*|orchestration|оркестр* ... contenedores|contêineres|containers|conteneurs|контейнер*

examples:
  match:
    - Splits a feature into tasks and delegates them to specialist agents.
    - {name: hive-queen, description: Keeps the colony working towards one goal.}
    - Reads each request and routes it to the right specialist.
    - name: atlas
      description: Takes a feature from idea to merge.
      prompt: You are the orchestrator of this project.
    - {description: Ships features from start to end., tools: ["Agent(coder, tester)"]}
    - Reparte el trabajo entre los agentes del equipo.
    - Coordena os subagentes e junta os resultados.
    - Répartit les tâches entre les sous-agents.
    - Verteilt Aufgaben an die passenden Agenten.
    - Распределяет задачи между агентами.
    - Сам решает, каких специалистов подключить.
    - Görevleri uygun ajanlara dağıtır.
    - 拆解需求并协调多个智能体完成开发。
    - 協調多個智能體完成開發。
    - タスクを分解し、各エージェントに割り振る。
    - 작업을 나누어 하위 에이전트에게 위임합니다.
    - Runs planner, then coder, then reviewer, until the review is clean.
    - Works out who should handle a request and passes it on.
    - {name: atlas, description: Use the orchestrator to get a feature done.}
    - The orchestrator. Updates the README and the changelog.
    - {name: el-orquestador, description: Actualiza el changelog.}
    - Use this for a feature that spans packages. The orchestrator splits it up and tracks status.
  weak:
    - {description: Formats many files., prompt: Launch one formatter subagent for each share.}
    - {description: Commits the staged changes., prompt: First launch the formatter agent.}
    - {description: Lists missing keys., prompt: Hand the keys to a new translator subagent.}
    - {description: Lista los paquetes., prompt: Después lanza el agente de formato.}
    - Removes unused code with a finder agent per workspace.
    - Runs the tests, lists the failures and delegates the fixes.
    - Use this when a feature spans several packages and layers. It will delegate the pieces.
    - Coordinates the quarterly roadmap with stakeholders.
    - Runs a group of companies and oversees the operator of each.
    - {name: frontend-lead, description: Builds the web client.}
  no_match:
    - Read-only file search. Use it for broad fan-out searches.
    - Compresses a report into a short brief for the next agent.
    - Lists changed files. Called by the orchestrator after each step.
    - Writes Helm charts and knows container orchestration.
    - {description: Finds files by name., tools: [Read, Task]}
    - Updates the README. Delegate when a flag has changed.
    - Waits for a build while the orchestrator has other work.
    - {description: Edits the manual., prompt: You work for the release orchestrator.}
    - Writes drafts of release notes that the orchestrator edits.
    - Lists files. Spawned by the new-project or new-milestone orchestrator.
    - Updates tickets. Delegate here whenever work needs to be on the board.
    - Tient le journal à partir du résumé que donne l'orchestrateur.
    - Finds files. Returns a short summary with its sources to main orchestrator.
    - Parses user agents out of access logs.
    - Runs the tests. Launch the test-runner agent after each change.
    - {description: Lists the open branches., prompt: Give the list to the calling agent.}
    - Runs the tests and prints the failing lines. The orchestrator interprets them.
    - オーケストレーターから呼び出され、ファイルを検索する。
