title:
  en: Eager or just in time?
  zh: 全量预填充还是即时检索？
summary:
  en: The same bug hunt in a small project and a large one, and why the small one can favour eager.
  zh: 在一小一大两个项目里找同一个 bug，看看小项目为什么可能更适合全量预填充。
minutes: 8

runs:
  small_eager:
    label: {en: "Small, eager", zh: 小项目，全量预填充}
    workspace: demo:auth
    strategy: eager
  small_jit:
    label: {en: "Small, JIT", zh: 小项目，即时检索}
    workspace: demo:auth
    strategy: jit
  large_eager:
    label: {en: "Large, eager", zh: 大项目，全量预填充}
    workspace: demo:shop
    strategy: eager
  large_jit:
    label: {en: "Large, JIT", zh: 大项目，即时检索}
    workspace: demo:shop
    strategy: jit

figures:
  small_ratio: small_eager.admitted / small_jit.admitted
  jit_growth: large_jit.admitted / small_jit.admitted

steps:
  - id: eager
    title: {en: "Eager: send everything", zh: 全量预填充：全部发过去}
    show: {run: small_eager, panel: map}
    text:
      en: |
        After login, everyone lands on `/admin`. The project has ${small_eager.files} files.

        **Eager** loading puts them all in the window before the model says a word: ${small_eager.admitted} tokens.
        One call later, the answer names `src/middleware/redirect.ts`.
      zh: |
        登录后，所有人都被跳转到 `/admin`。项目共有 ${small_eager.files} 个文件。

        **全量预填充**在模型开口之前就把它们全部放进窗口，共 ${small_eager.admitted} 个 token。只需一次调用，回答就指向了
        `src/middleware/redirect.ts`。
    check:
      - small_eager.calls == 1
      - small_eager.files_seen == small_eager.files
      - small_eager.answer_file == "src/middleware/redirect.ts"
    notes:
      en: A row of the map is one request, and each block is one thing in it. The offline explorer plays the model. It is a heuristic, not an LLM.
      zh: 上下文图的一行就是一次请求，每个色块是请求里的一项内容。扮演模型的是离线探索器，它是启发式算法，不是 LLM。

  - id: admitted
    title: {en: "JIT: fetch what is needed", zh: 即时检索：用到再取}
    show: {run: small_jit, until: start, panel: map}
    text:
      en: "**Just in time** starts with the project's notes and some tools. The model searches, then reads."
      zh: "**即时检索**起步时只有指令文件和几个工具。模型先搜索，再读取。"
    ask:
      en: Which lets less material into the window?
      zh: 哪种做法放进窗口的材料更少？
    options:
      - text: &eager {en: Eager, zh: 全量预填充}
        value: small_eager.admitted
      - text: &jit {en: JIT, zh: 即时检索}
        value: small_jit.admitted
    right: lowest
    then_show: {panel: map}
    reveal:
      en: JIT finds the same file, and eager **admits** ${small_ratio} times as much. This is the figure that tutorials quote.
      zh: 即时检索找到了同一个文件，而全量预填充的**准入量**是它的 ${small_ratio} 倍。教程里引用的通常就是这个数。
    check:
      - small_jit.answer_file == small_eager.answer_file
      - small_ratio > 1

  - id: processed
    title: {en: Every call sends it all again, zh: 每次调用都要重发一遍}
    show: {run: small_jit, panel: map}
    text:
      en: A model remembers nothing between calls. JIT made ${small_jit.calls} calls, and each carried the whole history.
      zh: 模型在两次调用之间什么都不记得。即时检索调用了 ${small_jit.calls} 次，每次都带上全部历史。
    ask:
      en: Add up all the calls. Which made the model process fewer tokens?
      zh: 把所有调用加起来，哪种做法让模型处理的 token 更少？
    options:
      - text: *eager
        value: small_eager.processed
      - text: *jit
        value: small_jit.processed
    right: lowest
    then_show: {panel: tokens}
    reveal:
      en: |
        Eager wins here: the whole project is smaller than all that JIT resends, call after call. The cache makes
        resending cheap, so the bills end up close.
      zh: |
        这一局全量预填充赢了：整个项目还不如即时检索一次次重发的总量大。好在有缓存，重发很便宜，所以两者成本相近。
    compare:
      - {title: &cost {en: Cost, zh: 成本}, measure: cost, runs: [small_eager, small_jit]}
    check:
      - small_eager.processed < small_jit.processed
      - small_eager.cost / small_jit.cost > 0.75 and small_eager.cost / small_jit.cost < 1.33
      - small_jit.cost < small_jit.cost_uncached
    notes:
      en: If the vote goes to JIT, have them add up the rows of the map by eye before you reveal.
      zh: 如果多数人选即时检索，揭晓之前先请他们目测一下图中各行加起来有多长。

  - id: large
    title: {en: Now a larger project, zh: 换一个大项目}
    show: {run: large_eager, panel: map}
    text:
      en: |
        The same bug, in a shop of ${large_eager.files} files. Eager now admits ${large_eager.admitted} tokens, which is
        ${large_eager.admitted / small_eager.admitted} times as many as before.
      zh: |
        同一个 bug，这次藏在有 ${large_eager.files} 个文件的商城里。全量预填充放进了 ${large_eager.admitted} 个 token，是刚才的
        ${large_eager.admitted / small_eager.admitted} 倍。
    ask:
      en: How does what JIT admits grow?
      zh: 即时检索的准入量会怎样增长？
    options:
      - text: {en: Less than 3 times, zh: 不到 3 倍}
        when: jit_growth < 3
      - text: {en: 3 to 10 times, zh: 3 到 10 倍}
        when: jit_growth >= 3 and jit_growth <= 10
      - text: {en: More than 10 times, zh: 超过 10 倍}
        when: jit_growth > 10
    then_show: {run: large_jit, panel: map}
    reveal:
      en: |
        It grows ${jit_growth} times, to ${large_jit.admitted} tokens, and finds the same file. **Eager grows with the
        project. JIT grows with the question.**
      zh: |
        只增长到 ${jit_growth} 倍，即 ${large_jit.admitted} 个 token，找到的还是同一个文件。**全量预填充随项目增长，即时检索随问题增长。**
    compare:
      - title: {en: Tokens admitted, zh: 准入的 token}
        measure: admitted
        runs: [small_eager, small_jit, large_eager, large_jit]
    check:
      - large_jit.answer_file == large_eager.answer_file
      - jit_growth < 3
    notes:
      en: The indented rows are a subagent. What it reads counts as processed, not as admitted, so the next step is the fairer test.
      zh: 缩进的几行是子 Agent。它读到的内容计入处理量，不计入准入量，所以下一步的比较更公平。

  - id: bill
    title: {en: The bill, zh: 算一算账}
    show: {run: large_jit, panel: map}
    text:
      en: In the shop JIT made ${large_jit.calls} calls, a subagent's included. Eager made ${large_eager.calls}.
      zh: 在商城项目里，算上子 Agent，即时检索调用了 ${large_jit.calls} 次，全量预填充调用了 ${large_eager.calls} 次。
    ask:
      en: Which processes fewer tokens this time?
      zh: 这一回，哪种做法处理的 token 更少？
    options:
      - text: *eager
        value: large_eager.processed
      - text: *jit
        value: large_jit.processed
    right: lowest
    then_show: {panel: tokens}
    reveal:
      en: |
        The order has flipped, and eager costs ${large_eager.cost / large_jit.cost} times as much. Preload a project
        that is smaller than the search for it. Beyond that, **disclose it step by step**.
      zh: |
        胜负颠倒了，全量预填充的成本是即时检索的 ${large_eager.cost / large_jit.cost} 倍。项目比搜索过程还小，就整个预填充；再大，就该用**渐进式披露**。
    compare:
      - {title: *cost, measure: cost, runs: [large_eager, large_jit]}
    check:
      - large_jit.processed < large_eager.processed
      - large_jit.cost < large_eager.cost
      - large_jit.subagent_read > 0
    notes:
      en: Eager still answers in the fewest round trips. The lab's Crossover page finds the point where the two cross.
      zh: 论往返次数，全量预填充仍然最少。实验室的“交叉点”页面可以找出两者在哪里持平。
