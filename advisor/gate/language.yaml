# What tells the ten languages of the guards from all others.

# Words that join the items of a list, and words that deny what follows.
joints: and or y o e ou et und oder и или ve veya 和 与 及 或 と や 및 와 과
denials: not never don doesn without nunca não jamais nicht nie keine не
# One of each, as in "use after ...", names a job that comes before the agent's own.
orders: use used run invoke invoked call called trigger usar usa úsalo utiliser используй
occasions: after después depois após après nachdem после
# Openings of a sentence that lists other agents' jobs, and the words that end such a list.
disclaimers: not for, never for, never use for, do not use for, don t use for, no usar para,
  não usar para, pas pour, nicht für, не для
turns: but only instead except rather sino solo mas apenas mais sondern nur а только

# Words that tell a writer's style and not a job, so that likeness.tsv gives them no weight.
glue: >
  a an the this that these those it its they them their you your we our i me my s t each every any
  all one some and or but so as of to in on at by for from with into out up is are be been was has
  have do does will can then there which what who agent thing things
  el la los las un una unos su sus lo le les se de del al en con por para y o que es eres cada
  os um uma seu sua do da dos das no na ao em com e ou você
  des du une son sa ses ce cette ces l d qu à au aux dans sur pour par avec et est es tu vous chaque
  der die das den dem ein eine einen einem einer und oder zu von mit für auf im an durch bist sie
  jede jeden jeder jedes и в на с по к из для а о у ты вы его их это каждый каждую каждого
  ve bir bu her ile için ya veya sen

# The letters of the spaced languages. Chinese, Japanese and Korean are known by their scripts.
letters: abcdefghijklmnopqrstuvwxyzáàâãäçéèêëíîïıñóôõöœúùûüÿğşßабвгдеёжзийклмнопрстуфхцчшщъыьэюя

# Everyday words, also with a final s. Left out are words that neighbouring languages share (de, la,
# in, на) and those that programmers everywhere borrow (code, test, file, review).
known:
  en: >
    the and you your are with that this when from which what where who how into each every any all
    it its they them their not only use used using should must will can be been has have does after
    before about or then than other up out new by an if at on for of given whether without
    add answer apply ask build bump change check clean collect compare convert count create describe
    draft explain extract fetch find fix generate give handle help implement improve investigate keep
    know list locate look maintain make manage move need print provide read remove rename reply
    report restart return rewrite run say searches send show sort suggest summarise summarize take
    tell tidies translate turn update watches work write writer fixes designs reviews formats
    am to between two over under across through while also more most some such one first own real weigh decode
    specializing developer helper runner finder reviewer expert specialist engineer technical external failure error source quality
  es: >
    el los las y para por que qué cuando cómo eres este esta estos sus sobre entre desde hasta cada
    usa usar puede debe siempre también muy más pero hay archivo código prueba tarea cambio busca
    escribe revisa ejecuta genera resume encuentra proyecto experto especialista
    usuario nuevo nueva todos hace tiene mejora corrige traduce redacta crea lee devuelve cambios resultado
  pt: >
    você não uma um os ao aos dos das em pelo pela são seu é está isso mais também deve arquivo
    tarefa mudança escreve executa gera encontra projeto com confere emite novo ainda pode faz cria roda procura corrige retorna
  fr: >
    les des du une est êtes vous pour avec dans sur qui aux ces cette leur lorsque tous toutes être
    fichier tâche cherche écrit rédige trouve génère vérifie projet et pas sont peut chaque lance résume relit avant après au donne mise
  de: >
    und für mit ist bist sind ein eine einen einer eines nicht wird werden auf aus bei nach von vom zu
    zum zur im wenn oder sie das dem diese diesen dieser über datei dateien sucht findet schreibt
    erstellt prüft führt fasst
    aufgabe aufgaben neue keine kann fehler liest listet behebt
  ru: >
    что это этот как для или если когда чтобы его их все всех при из после только нужно должен файлов
    кода используй агента проекта эксперт
  tr: >
    ve bir bu için ile olarak olan veya gibi her sonra önce değil tüm dosya kullan yazar bulur eder
    yapar uzmanı
endings: >
  ción ciones ção ções ität ungen keit ierung iert eurs tions ly ness ould
  ет ёт ает ует ть ый ые ых ым ыми ого ы ь ией ции
  ları leri ını ında ır ığı ğini ması mesi rini rını
shared-endings: ing ings ed tion ment ments ist ity ive ure ers ung ado ada dor ador ия ие ой ий

# Everyday words of the languages most easily taken for one of the ten.
foreign:
  it: >
    di che della delle degli dei gli nel nella nelle sono questo questa questi dell
    alla sul sulla tutti tutte ogni anche dopo essere viene agli dal dalla tuo più esperto codice
  ca, gl, ro: >
    esti amb els dels aquest aquesta això fitxers ets codi unha cando pentru sunt acest fiecare
    xa coa cun dun dunha nun nunha polo ningunha tamén máis moi aquests pel seva
  nl: het een van voor niet zijn naar wordt worden deze dat bij ook jij wanneer gebruik uit op
  sv, da, no: och att ett inte för ikke og til af av skal jeg eller når som
  id, ms: yang dan untuk dengan dari ini itu anda adalah tidak pada atau dalam akan kamu
  pl, cs, hr: jest oraz dla przez się jsou nebo jako koji kada ili za
  fi, et, hu: ja että olet kui ole joka kun tai ning või az és egy hogy vagy
  uz, az: va uchun bilan qiladi yoki emas kerak və üçün ilə
  cy, ga, br, eu: yn mae ddim gyda wedi hwn eich agus níl bhfuil chun ket gant evit eta ez edo dira
  tl, sw: ang mga ng kwa katika
  bg, mk, sr: да се са като това който която които ще във със че този тази трябва од што су
  kk, ky, mn: жана менен үчүн бул нь энэ байна болон
  uk: що це як від або та який
