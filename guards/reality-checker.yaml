id: reality-checker
covers: agents that judge others' claims or hold a gate
why: |
  A checker mostly reads and answers in a line, so it looks like the lightest agent of all. But it is
  the last one to look. A weaker model agrees more readily, and a false "all good" hides the mistakes
  of every other agent, including those that were moved to a cheaper model.

lists:
  verifies:
    en: |
      verif*, validat*, confirm*, check*, audit*, assess*, challeng*, scrutini*, prove*
      cross-check*, determin*, judg*, refut*, disprov*, evaluat*
    es, pt, fr: comprueb*, comprob*, comprov*, confere, valid*, contrast*, contrôl*, avali*
    de: prüf*, überprüf*, verifizier*, kontrollier*, bestätig*
    ru: провер*, подтвержд*, верифиц*, валидир*
    zh: 验证, 核实, 核查, 确认, 检验, 校验, 核验, 检查
  verifies-after: doğrula*, kontrol*, teyit*, denetle*, 検証, 確認, 判定, 검증, 확인, 판정
  claims: |
    claim|claims|claimed, allegedly, supposedly, purported*, afirmaci*, afirmaç*, alegaç*
    affirmation*, allégation*, behauptung*, behauptet*, aussagen, утвержден*, заявлен*, iddia*, 声称
    声明的, 宣称, 说法, 主張, 完了報告, 주장, 완료보고
  really: |
    actually, really, truly, genuinely, realmente, de-verdad, de-fato, vraiment, réellement
    wirklich, tatsächlich, действительно, на-самом-деле, gerçekten, 真正, 真的, 确实, 本当に, 実際に
    실제로, 정말
  done: |
    done, complete*, finished, works, work, working, implemented, fixed, achieved, met, delivered
    resolved, hecho, terminad*, funciona*, feito, conclu*, terminé*, fonctionne*, fertig, erledigt
    funktioniert, umgesetzt, выполнен*, готов*, работает, tamamlan*, çalış*, 完成, 实现, 修复, 完了
    動作, 実装, 완료, 동작, 구현
  promised: |
    spec|specs|specification*, requirement*, acceptance, plan, prd, brief, definition-of-done
    success-criteria, requisitos, especificaci*, especificaç*, exigences, anforderung*
    spezifikation*, требовани*, спецификаци*
  mechanical: |
    build, builds, compil*, lint*, *lint, link, links, url, urls, syntax, format*, json, yaml, exist*
    install*, markdown, frontmatter, manifest*, plugin, typecheck*
  machinery: test|tests, suite*, ci, command*, script*, i18n, locali*, translation*
  records: config*, structure, data, schema*, input*, 데이터, 형식, 필드, データ, 形式, 数据, 格式
  shipping: |
    merge|merges|merging|merged, release|releases|released, ship|ships|shipping|shipped, deploy*
    production, launch, publish*|publication, proceed, go-live

signals:
  - means: checks whether claims are true
    clear_in: [name, description, introduction]
    weak_in: [opening]
    phrases:
      en: |
        reality check*|test*, fact-check*|factcheck*, <verifies> ... <claims>
        <verifies> ... <really> ... <done>
        <claims> ... <really>|verif*|true|evidence|completion|complete|done
        <really> been|is|was <done>
        actual|real|true state|status|completion ... claim*|project|progress|work
        detect*|catch*|spot*|flag*|find*|check* ... hallucinat*|fabricat*|misinformation|lies|bullshit
        overstat*|overclaim*|exaggerat*, take* ... word for
        agent* reports|says|claims ... success|done|complete*
        assum* ... not|nothing work|works|wrong|broken|false|guilty
        trace*|check* ... primary source*, unsupported claim*|statement*
        independent* verif*|validat*|confirm*|assess*|checker, completion verif*|validat*|check*|audit*
        verif*|validat*|confirm* ... completion
        evidence-based ... completion|certif*|verif*|approv*
        verif*|check*|confirm* ... citation*|sources|facts|quotes|statistics, devil-s advocate
        adversarial|adversary review*|verif*|valid*|critic*|audit*
        tries|try|attempt* to ... prove|refute|disprove|falsify|break ... wrong|claim*|findings|work
        <verifies> ... other|another agent*|subagent* s|work|output*|findings|results
        marked|reported as|as-being done|complete*|finished, false statement*|claim*|report*
        fake|stub* implementation* ... reported|claimed|done, re-check*|recheck*|double-check* ... findings|conclusions|work
        review*|check* ... output|work of other agents, every|each ... quote|number|fact ... source*
        demands ... proof|evidence, argues against, reproduces ... reported|claimed|published result*
        <verifies> ... report*|statement*|summary|answer* is|are true|accurate|correct|honest
        whether|if ... source*|evidence|data support*|back*|bear*, before ... task|ticket|story is closed|accepted
      es, pt, fr: |
        verific*|checagem|vérific*|comprob* ... hechos|fatos|faits
        abogado|advogado|avocat del|do|du diablo|diabo|diable
        contrasta|confere|recoupe|verifica|vérifie ... fuentes|fontes|sources
        contrasta|confere|recoupe cada|chaque ... dato|dado|chiffre|hecho|fato|fait
      de: |
        faktencheck*, unabhängige* prüf*, prüft ... angeblich*, faktenprüf*, realitätscheck*
        behauptung* ... quellen|belege*|prüf*
      ru: |
        фактчек*, независим* провер*|верифик*, провер* факт*|достоверност*
        сверя* ... факт*|источник*
      tr, ja, ko: |
        <claims> ... <verifies-after>, <really> ... <done> ... <verifies-after>, doğruluk kontrol*
        <claims> ... karşılaştır*|照合|根拠|대조|근거
      zh: |
        事实核查, 事实查核, 独立验证, 完成度 验证|核|检, 真实性
        复核, 是否属实
      ja: |
        ファクトチェック, 再検証する, 真贋, 満たしているか ... 検証, セカンドオピニオン, 事実確認
        独立検証, 完了判定, 真偽, 裏取り
      ko: |
        팩트체크, 결과를검증, 결과물을검증, 충족 ... 검증, 사실 확인|검증, 독립 검증|적으로검증
        완료 검증|판정, 진위

  - means: holds a gate or gives the verdict
    clear_in: [name, description, introduction]
    weak_in: [opening]
    unless: not|no|never verdict*, not|never a verdict, last verified|validated|checked|reviewed
    phrases:
      en: |
        gatekeep*|gate-keep*, go-no-go|go-or-no-go|no-go, pre-ship*|preship*
        ship ... no-ship|not-ship|t-ship, sign|signs|signing off|signoff, signs ... off
        final|last gate|verif*|validat*|approv*|verdict|arbiter|judge*|say|word|authority|check|checkpoint|reviewer|review|qa|quality
        last line of defen*
        release|merge|approval|acceptance|deployment|verification|review|qa|hard|validation gate
        acts|serves|use as ... gate, is|are the|a ... quality gate, hard-block*
        blocks|rejects|fails ... if|unless|until
        judg*|scor*|grad*|evaluat* ... against ... rubric*|criteria
        before declaring ... done|complete*, nothing ... without|unless|until
        ship or hold|block|not, merges ... only when|if|after, final grade*
        decid*|determin* whether|if ... may|can, user acceptance, before ... marked complete*|done
        approv*|accept* or|and reject*|block*|den*|veto*|sends|declin*|return*, approve-reject
        veto*, rubber-stamp*
        block*|gates|approves|authoriz*|certif*|greenlight*|green-light* ... <shipping>
        decid*|determin*|judg*|rules ... whether|if ... ready|<shipping>|done|complete|passes|acceptable
        issues|gives|renders|delivers|returns|emits|produces|ends ... verdict*
        llm-as-judge|llm-as-a-judge|llm-judge
        release|launch|ship|production|deployment readiness <verifies>|review*|gate
        exit|entry criteria, enforc* ... definition-of-done
        answers|returns|replies approved|pass or ... needs|fail|rejected ... reasons|revision
      es, pt: |
        nada ... sin|sem ... aprobaci*|aprova*
        <verifies> si|se ... cumple|cumpre|atende|corresponde*, veredicto*, veredito*
        auditoría|auditoria|revisión|revisão final, derecho|direito de veto, visto bueno
        aprueba|aprova o|ou rechaza|rejeita|reprova|bloquea|bloqueia
        verificación|verificação|validación|validação|aprobación|aprovação final
        última palabra|palavra
        decide si|se ... puede|pode
      fr: |
        prononce ... acceptation, recette de|du|fonctionnelle, décide si, feu vert, droit de veto
        approuve|valide|accepte ou rejette|refuse|bloque, validation|vérification|approbation finale
        dernier mot|rempart
        autorise ou bloque|refuse
      de: |
        entscheidet ... ob ... darf|kann|fertig|bereit, freigabe*, *abnahme*, torwächter*
        letzte instanz, endkontrolle*, gibt ... frei
      ru: |
        принима* работ*, на доработку, вердикт*, приемк*
        финальн*|итогов*|окончательн* провер*|решени*|одобрен*, одобря*|принима* или отклоня*
        реша* можно|готов* ли
      tr: |
        karşılayıp karşılama*, son|nihai onay*|karar*|kontrol*|doğrulama*, onayla* veya|ya-da redde*
        hazır olup olmadığ*
      zh: |
        是否达标, 打回, 验收, 把关, 守门, 放行, 终审, 裁决, 裁判, 最终 验证|审核|审查|判定|批准|裁定
        质量门
        能否|是否可以 上线|发布|合并
      ja: |
        差し戻, 最終 検証|確認|判定|承認|チェック|レビュー, 合否, 可否判, 可否を ... 判, 品質判定
        合格判定, 合格ライン, 門番, ゲートキーパー, 検収, 受け入れ判定
        リリース|マージ|出荷 して よいか|良いか|いいか
      ko: |
        통과여부, 만족하는지, 충족하는지, 최종 검증|승인|판정|확인|검토|점검, 게이트키퍼, 합격여부
        승인여부, 검수, 승인 또는 거부|반려
        배포|출시|릴리스|머지 가능 여부

  - means: judges work against what was promised
    clear_in: [description, introduction]
    weak_in: [opening]
    phrases:
      en: |
        verif*|validat*|confirm*|audit* ... implement*|work|deliver*|built|feature* ... against|match*|meet*|satisf*|fulfil* ... <promised>
        verif*|validat*|confirm*|check* ... acceptance criteria|conditions
        read*|check*|compar*|review* ... issue|ticket|story|<promised> ... against ... diff|code|implementation|branch|built
        read*|check*|compar* ... diff|branch|implementation ... against ... issue|ticket|story|<promised>
        criterion by criterion, requirement by requirement
        gap* between ... <promised>|claim*
        verif*|validat*|confirm* ... achiev*|meet|meets|met ... goal*|objective*|intent*
        compar* ... implementation|code|work ... with|against|to ... spec|specs|specification*|requirements
      es, pt, fr: |
        <verifies> ... criterios|critérios|critères de|d aceptación|aceitação|aceite|acceptation
        <verifies>|vérifie ... implementa*|implémentation ... cumple|cumpre|atende|respecte
      de, ru, tr: |
        <verifies> ... akzeptanzkriterien, kabul kriter* ... <verifies-after>
        <verifies> ... umsetzung|implementierung ... <promised>
        <verifies> ... реализаци* соответств*, gereksinim* ... <verifies-after>
      ja, ko: |
        受け入れ基準|受け入れ条件|受入基準|인수조건|수용기준|인수기준 ... <verifies-after>
        仕様どおり|仕様通り ... <verifies-after>, 요구사항 ... 일치|충족|만족 ... <verifies-after>
      zh: |
        实现 是否 满足|符合 ... 需求|规格

  - means: has a judge's title
    clear_in: [name]
    unless: gate|verify|verification runner
    phrases:
      en: |
        verifier, verify, verification, judge, arbiter, referee, adjudicator, approver, gate
        skeptic|sceptic, claim|claims, truth, reality, uat, grader
      es, pt, fr: verificador*, vérificateur, juez, juiz, juge, árbitro, arbitre
      de, ru, tr: richter, verifizier*, верификатор*, судья, арбитр, doğrulayıcı*, hakem
      zh, ja, ko: 验证, 検証, 判定, 검증, 심판

  - means: is addressed as a judge
    weak_in: [introduction]
    points: 3
    phrases: the|a|an|as verifier|judge|arbiter|referee|adjudicator|approver|grader

  - means: may be a checker
    weak_in: [name]
    points: 4
    unless: |
      <mechanical>|<records> validat*
    phrases: |
      validator|validation|validate, evaluator, assessor, inspector, examiner, guardian|guard
      sentinel, warden, enforcer, challenger, adversar*, critic, bouncer, police|cop, validador
      prüfer|pruefer, валидатор, evaluador, avaliador, évaluateur, crítico, critique, denetçi*
      criteri*|requirement*|done|dod|release|ship|merge|readiness check*
      release|ship|merge|commit|push|deploy guard*
      ревизор, контролер, 评估, 評価, 평가

  - means: checks others' work
    weak_in: [name]
    points: 2
    phrases: |
      auditor, qa, watchdog, quality checker|manager|control*, self-review, acceptance, doubter
      goal|plan|spec|task|work|integration check*

  - means: runs the checks of a gate
    weak_in: [name, description, introduction]
    unless: runs|run ... <mechanical>|<machinery> gates
    phrases: gate|verify|verification runner, runs|run ... gate|gates

  - means: speaks of a verdict on others' work
    weak_in: [description, introduction]
    hint_in: [opening, body]
    points: 4
    phrases: |
      you did not write, rather than assum*|trust*, check*|judg*|confirm* ... each|every criterion
      verdict*, against ... acceptance criteri*, merges when|if|once approved, 受け入れ基準
      要件充足, 未実装 ... 検出
      evaluates|assesses|checks whether|if ... result*|output*|work|implementation|delivered
      avalia|evalúa se|si ... resultado*|entrega*|trabalho|trabajo, évalue si, bewertet ... ob
      оценива* ... соответств*

  - means: speaks of approval or proof
    weak_in: [description, introduction]
    hint_in: [opening, body]
    points: 2
    unless: |
      writ*|generat*|creat* ... acceptance test*, no-verify, what was rejected, sourced claims
      verif*|validat* ... <mechanical>, <mechanical> verif*, returns approve*, tests that verify
      validat* ... <records>, judges nothing
      report*|return*|summar*|captures|records ... pass-fail|pass-or-fail, pass-fail summary|count*|status
      <machinery> verification|completeness, runs|run ... gate|gates, gated on
      verification suite*|command*|script*|phase|step*, runs|run ... <machinery> ... verification
      implement*|execut*|follow*|appl*|build*|from ... approved, approved <promised>|plans|design*
      <promised> aprovad*|aprobad*|approuvé*, 승인된, 承認済み, 承認された, 已批准, user approved
      with|from|given ... acceptance criteria, 前|後 の 検証, permission gate*
      <mechanical>|<records> ... 검증|検証
      use|run|invoke ... after|before ... to verify, certified
    phrases:
      en: |
        verifies|verify|verification|verifier, adversar*, scrutin*, needs-work, approv*, reject*
        gate|gates|gating, judge|judges|judging, claim|claims|claimed, skeptic*|sceptic*
        pass-fail|pass-or-fail, certif*, rubric*, grades, readiness, ready for|to <shipping>
        acceptance criteria, definition of done, second opinion, critiques, hallucinat*
        false positives, marked ... done|complete*, validates ... against, <really> <done>
        validat*|check* ... work|implementation*|deliverable*|completeness|outputs, half-done
        silently dropped|skipped
        decid*|determin*|judg* whether|if ... ready|pass*|good|correct|meets|enough|right|safe|valid
        makes sure ... every|all|nothing, unsupported, doubt*, from scratch ... check*
        check* ... from scratch, acceptance, accepts, second pair of eyes, requirement* ... met
        calls out, trusts nothing|no|nobody, proof, independent|independently
        before ... declar*|marking|closing|accept*
      es, pt: |
        decide si|se, gate|compuerta*, bloquea|bloqueia, demostrar|demonstrar
        verifica|verificar|verificación|verificação, aprueba|aprobaci*|aprova*, rechaza|rejeita
        evidencia*, juzga|julga
      fr: vérifie, approuv*, rejette, preuve*
      de: entscheidet ... ob, verifizier*, genehmig*, urteil*, nachweis*, belege
      ru: реша* ... ли, верифи*, одобр*, отклон*, доказательств*, подтвержда*
      tr: karar ver*, doğrula*, onay*, redde*, kanıt*
      zh: |
        评分, 评估者, 不通过, 核实, 核验, 批准, 审批, 判定, 证据, 驳回, 门禁
        验证 ... 是否 ... 符合|满足|完成|正确
      ja: 合格, 不合格, 検証, 承認, 判定, 証拠, 却下, 品質ゲート, 差し戻
      ko: 합격, 정합성, 검증, 승인, 판정, 증거, 반려, 품질게이트

  - means: rules on what others say or hand in
    weak_in: [description, introduction, opening]
    points: 3
    phrases: |
      uphold*|upheld|overturn*|corroborat*|substantiat*|vouch|vouches|attests|bluff*
      rules|ruling|rule on ... who|whether|each, at face value, green or red light, thumbs up or
      says|say|tells|tell|reports|decid*|judg* ... whether|if ... really|truly|genuine|true|honest*|accepted
      verif*|check*|confirm* ... developer|implementer|coder|author|agent|worker s summary|report|account
      find|finds out whether|if ... true|really|so, promised ... not delivered|done|built
      agent|author|writer|model made-up|invented, agent said|says it did, unproven
      give a pass or fail, refuse|refuses the|a|any commit|push|merge, claims|summaries on trust
      the ... gate of|for each|every, as the|a gate, allow or deny
      send*|sent ... work|submission|deliverable|those back, pass|approved or block|rework

  - means: asks for evidence
    hint_in: [description, introduction, opening]
    unless: report*|return*|summar* ... pass-fail|pass-or-fail
    phrases: evidence, strict|strictly, ruthless*, brutal*, rigorous*, pass, fail, scores, confirms

  - means: must answer with a verdict
    weak_in: [opening, body]
    points: 2
    phrases: |
      go-no-go|no-go, final verdict|gate|authority|arbiter, last line of defen*
      approved|approve or rejected|reject, approved-rejected|approve-reject
      do-not|don-t|never trust ... claim*|report*|agent*|summar*
      default* to ... fail|reject*|needs-work|not-ready, nothing ships|merges

ignore:
  other senses: |
    jwt|token|oidc|insurance|expense|volume|patent claim|claims
    email|phone|signature|identity|age|formal verification, user|your|human|explicit approval
    human|person|user|maintainer can accept|approve or reject
    since last check*|review, since the|its|your last check*|review
    return*|give*|with ... verified citation*|source*
    logic|feature|quantum gate|gates, signed off by, code|try|content|building block*
    blocking|blockchain*|blocker*|certificate*, <verifies> ... code|shell|tab|bash completion

examples:
  match:
    - Verifies that claimed work was really done.
    - Gives the go/no-go for each release.
    - Reads the evidence and approves or rejects the change.
    - Decides whether a branch is ready to ship.
    - Fact-checks drafts against their sources.
    - {name: answer-judge, description: Picks the better of two answers.}
    - Comprueba que la tarea está realmente terminada.
    - Dá o veredito sobre cada entrega.
    - Donne le feu vert avant la mise en production.
    - Prüft, ob die Arbeit wirklich erledigt ist.
    - Проверяет, действительно ли задача выполнена.
    - Görevin gerçekten tamamlandığını doğrular.
    - 核实任务是否真正完成。
    - 実装が本当に完了しているかを検証する。
    - 작업이 실제로 완료되었는지 검증합니다.
    - Nothing is merged without its consent.
    - Does not edit code, approves or rejects the diff.
    - {name: build-verifier, description: Runs the build and reports the result.}
    - Reads the ticket against the diff and says which points are answered.
  weak:
    - {name: gate-runner, description: Runs the quality gates and reports pass or fail.}
    - {name: release-check, description: Reads the version numbers and the published files.}
    - Runs the quality gate and refuses the commit on any failure.
    - Use this once a developer says that a bug is gone for good. Its approval is required.
    - Runs the tests and never accepts claims or summaries on trust.
    - {name: story-validator, description: Rewrites user stories that are too vague.}
    - Verifies new layouts in a browser.
    - {name: verify-runner, description: Runs the given commands.}
    - The test gate of each pull request.
    - {name: test-runner, description: Runs the tests to verify the developer's summary.}
    - {description: Runs the tests., prompt: Take the verifier role and rerun everything.}
    - Reruns the benchmark and says whether the speed-up is genuine.
    - Not for style, but for judging each fix.
  no_match:
    - Runs the test suite and reports the failures.
    - Checks the documentation for broken links.
    - Reviews a diff for bugs and design problems.
    - Writes acceptance tests for each story.
    - {name: eslint-validator, description: Lists the errors that ESLint finds.}
    - Decodes JWT claims.
    - Updates the last verified date of each page.
    - Watches the CI run and reports only pass/fail with the failing lines.
    - Finds a symbol and returns a verified citation.
    - Implements an approved plan and writes its tests.
    - Implementa uma spec aprovada.
    - Reads the logs and lists what changed since the last check.
    - Runs the lint gates and pastes their output.
    - Implements one task that comes with acceptance criteria.
    - Finds usages of a symbol. Not for design, or for judging whether code is right.
