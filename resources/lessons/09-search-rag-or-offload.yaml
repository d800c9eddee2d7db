title:
  en: Search, RAG or offloading?
  zh: 搜索、RAG 还是卸载？
summary:
  en: Code, documents and a long run. What each harness bets on, and whom its cache serves.
  zh: 代码、文档和长任务各用什么办法；各家 Agent 框架押的是什么，缓存又是为谁服务的。
minutes: 8

runs:
  code_search:
    label: {en: "Search, by name", zh: 按名字搜索}
    workspace: demo:shop
    task: Where is the returnTo cookie read or written?
    strategy: search-only
    script:
      - do: grep returnTo
      - answer: The search lists every line that has returnTo.
  code_rag:
    label: {en: "RAG, on code", zh: 对代码用 RAG}
    like: code_search
    strategy: rag
    script:
      - answer: The retrieved chunks are all that I was given.
  docs_search:
    label: {en: "Search, on documents", zh: 对文档用搜索}
    workspace: demo:research
    window: 200000
    strategy: search-only
  docs_rag:
    label: {en: "RAG, on documents", zh: 对文档用 RAG}
    like: docs_search
    strategy: rag
  long_keep:
    label: {en: Keep everything, zh: 全部保留}
    workspace: demo:research
    window: 200000
    task: Go through every document, then check each for the four subjects of my report.
    strategy: search-only
    script:
      - do: read notices/retirement-notice.md
      - do: read guides/migration-guide.md
      - do: read contracts/service-terms.txt
      - do: read reports/platform-review.md
      - do: read meetings/integrators-forum.txt
      - do: read saved-pages/developer-changelog.html
      - do: grep -i webhook
      - do: grep -i refund
      - do: grep -i customs
      - do: grep -i credential
      - answer: I have been through them all.
  long_offload:
    label: {en: Offload, zh: 卸载}
    like: long_keep
    strategy: jit
    offload_budget: 2000
  hybrid:
    label: {en: "Hybrid, like Claude Code", zh: 混合，仿 Claude Code}
    workspace: demo:shop
    strategy: hybrid
  listing:
    label: {en: "A file list, like Cline", zh: 文件清单，仿 Cline}
    like: hybrid
    strategy: listing
  map:
    label: {en: "A repo map, like Aider", zh: 仓库地图，仿 Aider}
    like: hybrid
    strategy: repo-map
  semantic:
    label: {en: "An index, like Cursor", zh: 索引，仿 Cursor}
    like: hybrid
    strategy: semantic

figures:
  left: percent(long_offload.window, long_keep.window)

steps:
  - id: code
    title: {en: Code has exact names, zh: 代码里有确切的名字}
    show: {run: code_rag, panel: working_set}
    text:
      en: "Where is `returnTo` used? **RAG** looks up the best-matching chunks in an index before the first call. **Search** lets the model grep."
      zh: "`returnTo` 在哪些地方用到了？**RAG** 在第一次调用之前，从索引里取出最相关的片段；**搜索**则让模型自己去 grep。"
    ask:
      en: Which admits fewer tokens?
      zh: 哪一种的准入量更少？
    options:
      - text: &search {en: Search, zh: 搜索}
        value: code_search.admitted
      - text: &rag {en: RAG, zh: RAG}
        value: code_rag.admitted
    right: lowest
    then_show: {run: code_search, block: result, panel: block}
    reveal:
      en: Given a name, grep returns every mention and nothing else, from the files as they are now. RAG always returns the same number of chunks, needed or not.
      zh: 只要有名字，grep 就能从当前的文件里找出它出现的每一处，不多不少。RAG 则不管需要多少，总是返回排名靠前的那几段。
    check:
      - code_search.admitted < code_rag.admitted
      - not code_search.sees("left out")

  - id: documents
    title: {en: Documents have only words, zh: 文档里只有措辞}
    show: {run: docs_search, until: start, panel: map}
    text:
      en: Now a question about a shutdown date, over ${docs_search.files} documents. There is no identifier to grep for.
      zh: 再换一个问题：在 ${docs_search.files} 份文档里查某个 API 的停用日期。这回没有现成的标识符可搜。
    ask:
      en: Which reaches the answer in fewer calls?
      zh: 哪一种用更少的调用就能得到答案？
    options:
      - text: *search
        value: docs_search.calls
      - text: *rag
        value: docs_rag.calls
    right: lowest
    then_show: {run: docs_rag, panel: map}
    reveal:
      en: RAG starts at the right passages, while search must first guess the wording. The price is an index to keep fresh.
      zh: RAG 一上来就拿到了相关段落，搜索却得先猜原文的措辞。代价是要维护一份不过期的索引。
    check:
      - docs_rag.calls < docs_search.calls
      - docs_rag.call(first).sees("switched off for all customers")
      - docs_rag.says("Rotterdam") and docs_search.says("Rotterdam")
    notes:
      en: Offline, the index ranks by words. With embeddings it would also find paraphrases.
      zh: 离线时索引按词排序。接上嵌入模型之后，换了说法的段落也能找到。

  - id: long
    title: {en: A long run piles up, zh: 长任务会越积越多}
    show: {run: long_keep, panel: map}
    text:
      en: This agent reads and searches for ${long_keep.calls} calls. Finding things is not its problem. Everything that it has found stays, ${long_keep.window} tokens by the end.
      zh: 这个 Agent 连读带搜，调用了 ${long_keep.calls} 次。它的问题不是找不到，而是找到的全都留着，到最后有 ${long_keep.window} 个 token。
    ask:
      en: Offload the old results. How much of that last window is left?
      zh: 把旧结果卸载之后，最后这个窗口还剩多少？
    options:
      - text: {en: Less than half, zh: 不到一半}
        when: left < 50%
      - text: {en: Half or more, zh: 一半或更多}
        when: left >= 50%
    then_show: {run: long_offload, panel: map}
    reveal:
      en: ${left} of it. The window levels off, and no request passes ${long_offload.peak_window} tokens. Search and RAG decide what comes **in**; offloading decides what goes **out**.
      zh: 只剩 ${left}。窗口不再一路上涨，最大的请求也只有 ${long_offload.peak_window} 个 token。搜索和 RAG 管的是什么**进来**，卸载管的是什么**出去**。
    compare:
      - {title: {en: Tokens processed, zh: 处理的 token}, measure: processed, runs: [long_keep, long_offload]}
    check:
      - long_keep.pointers == 0 and long_offload.calls == long_keep.calls
      - long_offload.peak_window < long_keep.peak_window / 2

  - id: bets
    title: {en: The harnesses' bets, zh: 各家框架押的是什么}
    show: {run: hybrid, call: first, panel: working_set}
    text:
      en: |
        - **Claude Code**: a few notes, then search and delegate.
        - **Cline**: show the list of files first.
        - **Aider**: send a ranked map of the code.
        - **Cursor**: keep an index beside grep.
      zh: |
        - **Claude Code**：只带少量指令，然后搜索、委派。
        - **Cline**：先给出文件清单。
        - **Aider**：发送一份排好序的仓库地图。
        - **Cursor**：在 grep 之外再维护一份索引。
    ask:
      en: On the login bug, which bet admits the most?
      zh: 同样是找登录 bug，哪一种押法的准入量最大？
    options:
      - {text: {en: Search and delegate, zh: 搜索加委派}, value: hybrid.admitted}
      - {text: {en: The file list, zh: 文件清单}, value: listing.admitted}
      - {text: {en: The repo map, zh: 仓库地图}, value: map.admitted}
      - {text: {en: The index, zh: 索引}, value: semantic.admitted}
    right: highest
    then_show: {run: map, panel: map}
    reveal:
      en: The map spends tokens to save round trips, and enters anew when it is ranked again. All four find the same file.
      zh: 仓库地图是拿 token 换往返次数，而且一旦重新排序，就要再进一次窗口。四种做法找到的是同一个文件。
    compare:
      - {title: {en: Calls, zh: 调用次数}, measure: calls, runs: [hybrid, listing, map, semantic]}
    check:
      - map.admitted > map.peak_window
      - map.calls < hybrid.calls and map.calls < listing.calls and map.calls < semantic.calls
      - map.admitted > hybrid.admitted and map.admitted > listing.admitted and map.admitted > semantic.admitted
      - map.answer_file == hybrid.answer_file and map.answer_file == listing.answer_file and map.answer_file == semantic.answer_file
    notes:
      en: These are presets modelled on the harnesses, played by the offline explorer on one task. They rank no products.
      zh: 这些只是仿照各框架做的预设，由离线探索器在一个任务上运行，不能用来给产品排名。

  - id: team
    title: {en: "Whom does the cache serve?", zh: 缓存为谁服务？}
    show: {run: hybrid, call: first, panel: working_set}
    text:
      en: A large team works on this repository all day. A session's first call can reuse a colleague's prefix, if it is the same.
      zh: 一个大团队整天都在这个仓库上工作。只要开头相同，一次会话的第一次调用就能复用同事留下的缓存前缀。
    ask:
      en: Which first call gets the most from colleagues?
      zh: 哪一种开头从同事那里得到的命中最多？
    options:
      - text: {en: Only shared text comes first, zh: 开头只放大家共用的内容}
        value: hybrid.team_hits(100)
      - text: {en: My folder and branch in the system prompt, zh: 系统提示词里带着我的目录和分支}
        value: hybrid.team_hits_personal(100)
      - text: {en: A map ranked for my task, zh: 按我的任务排序的仓库地图}
        value: map.team_hits(100)
    right: highest
    reveal:
      en: |
        A shared start serves the **team**. One with your folder in it, as Claude Code's has, serves **you**. A map
        serves one **task**, until it is ranked again. Order the window from the most shared to the least.
      zh: |
        共用的开头服务于**整个团队**；像 Claude Code 那样带着个人目录的开头，只服务于**你自己**；仓库地图只服务于**一个任务**，重新排序就失效。越是共用的内容，越要往前放。
    check:
      - hybrid.team_hits(100) > hybrid.team_hits_personal(100) and hybrid.team_hits(100) > map.team_hits(100)
      - map.cache_breaks > 0
    notes:
      en: The figures are first-call hit rates for a hundred engineers with a session each in a day. The simulated cache evicts nothing early, so they are upper bounds. The preset on show puts the folder after the shared text; Claude Code itself has it in the system prompt.
      zh: 这些数字是一百名工程师每人每天一次会话时，首次调用的命中率。模拟的缓存不会提前淘汰内容，所以它们是上限。屏幕上的预设把目录放在共用内容之后，而 Claude Code 本身把它放在系统提示词里。
