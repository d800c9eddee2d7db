title:
  en: Glob, grep, read
  zh: glob、grep、read 三步走
summary:
  en: Use the cheapest tool first, and let each result point to the next.
  zh: 先用最便宜的工具，让每一步的结果指向下一步。
minutes: 5

runs:
  hunt:
    label: {en: "Glob, grep, read", zh: glob、grep、read}
    workspace: demo:shop
    strategy: search-only
    script:
      - do: glob *{login,redirect}*
      - do: grep "redirect\(" src/middleware
        if_sees: src/middleware/redirect.ts
      - do: read src/middleware/redirect.ts
        if_sees: "src/middleware/redirect.ts:35:"
      - answer: src/middleware/redirect.ts:35 always redirects to /admin. It clears the returnTo cookie without reading it.
        if_sees: clearCookie(res, 'returnTo')
  hasty:
    label: {en: The hasty hunt, zh: 心急的排查}
    workspace: demo:shop
    strategy: search-only
    script:
      - do: grep /admin
      - do: [read src/auth/login.ts, read views/auth/login.ejs, read src/middleware/redirect.ts]
      - answer: src/middleware/redirect.ts:35 always redirects to /admin.
        if_sees: res.redirect('/admin')
  eager:
    label: {en: Load every file, zh: 载入全部文件}
    workspace: demo:shop
    strategy: eager

figures:
  share: percent(hunt.admitted, eager.admitted)

steps:
  - id: tools
    title: {en: An empty window and three tools, zh: 一个空窗口，三件工具}
    show: {run: hunt, until: start, panel: working_set}
    text:
      en: |
        After login, everyone lands on `/admin`. The cause is in one of ${hunt.files} files, and the model has seen none.

        - `glob` finds files by name.
        - `grep` finds lines by content.
        - `read` opens a file.
      zh: |
        登录后，所有人都被跳转到 `/admin`。原因藏在 ${hunt.files} 个文件中的某一个里，而模型一个都还没看过。

        - `glob` 按名字找文件。
        - `grep` 按内容找行。
        - `read` 打开一个文件。
    ask:
      en: The hunt uses each once. Which result will take the fewest tokens?
      zh: 三件工具各用一次。哪一个的结果占用的 token 最少？
    options:
      - {text: "`glob`", value: hunt.results(glob)}
      - {text: "`grep`", value: hunt.results(grep)}
      - {text: "`read`", value: hunt.results(read)}
    right: lowest
    then_show: {until: after glob, block: result, panel: block}
    reveal:
      en: Names are cheapest, so start there. One guess at the name leaves ${hunt.files_found(glob)} files.
      zh: 文件名最便宜，所以从它开始。只猜了一次名字，候选文件就剩下 ${hunt.files_found(glob)} 个。
    check:
      - hunt.call(first).files_seen == 0
      - hunt.uses(glob) == 1 and hunt.uses(grep) == 1 and hunt.uses(read) == 1
      - hunt.results(glob) < hunt.results(grep) and hunt.results(grep) < hunt.results(read)
    notes:
      en: A script plays the model here, and each of its turns waits for a clue in the result before. The tools and the counts are real.
      zh: 这里由脚本扮演模型，它每走一步都要先在上一个结果里看到线索。工具和计数都是真实的。

  - id: grep
    title: {en: A name points to a place, zh: 名字指向位置}
    show: {until: after grep, block: result, mark: "('/admin')", panel: block}
    text:
      en: |
        One of the names lies in `src/middleware`, so the model greps that folder for redirects.

        For ${hunt.results(grep)} tokens it gets lines from ${hunt.files_found(grep)} files, each with its number. One of
        them has `/admin` written into it.
      zh: |
        其中一个文件位于 `src/middleware`，于是模型只在这个目录里用 grep 查找跳转语句。

        花 ${hunt.results(grep)} 个 token，就拿到了 ${hunt.files_found(grep)} 个文件里的相关行，还带着行号。其中一行把 `/admin` 写死了。
    check:
      - hunt.call(glob).found("src/middleware/redirect.ts")
      - hunt.call("after grep").sees("res.redirect('/admin')")
    notes:
      en: Ask the class which line they would open next, and what told them.
      zh: 问问大家接下来会打开哪一行，依据是什么。

  - id: read
    title: {en: A line points to a file, zh: 一行指向一个文件}
    show: {block: result, mark: "'returnTo'", panel: block}
    text:
      en: |
        Only now does the model read, for ${hunt.results(read)} tokens. It sees what no single line showed: the code clears
        `returnTo` without ever using it.
      zh: |
        到这时模型才去读文件，花了 ${hunt.results(read)} 个 token。它看到了单独一行看不出的东西：代码清掉了 `returnTo`，却从没用过它。
    ask:
      en: What share of the project's tokens did the whole hunt let in?
      zh: 整个排查过程放进窗口的 token，占整个项目的多少？
    options:
      - text: {en: Under 2%, zh: 不到 2%}
        when: share < 2%
      - text: {en: 2% to 20%, zh: 2% 到 20%}
        when: share >= 2% and share <= 20%
      - text: {en: Over 20%, zh: 超过 20%}
        when: share > 20%
    then_show: {panel: workspace}
    reveal:
      en: "${share}: ${hunt.admitted} tokens of ${eager.admitted}. What the window holds at one moment is the **working set**."
      zh: 只有 ${share}：${eager.admitted} 个 token 中的 ${hunt.admitted} 个。窗口在某一刻装着的内容，就叫**工作集**。
    check:
      - hunt.says("returnTo") and hunt.answer_file == eager.answer_file
      - eager.files_seen == eager.files and hunt.results == hunt.admitted

  - id: hasty
    title: {en: Skip the cheap step, zh: 跳过最便宜的一步}
    show: {run: hunt, panel: map}
    text:
      en: A hastier model greps the whole project for `/admin`, then opens every file whose name fits. It saves a call.
      zh: 另一个心急的模型直接在整个项目里搜 `/admin`，再把名字沾边的文件全部打开。它少调用了一次。
    ask:
      en: Which hunt processes fewer tokens over all its calls?
      zh: 把所有调用加起来，哪种排查处理的 token 更少？
    options:
      - text: {en: The careful one, zh: 稳扎稳打的}
        value: hunt.processed
      - text: {en: The hasty one, zh: 心急的}
        value: hasty.processed
    right: lowest
    then_show: {run: hasty, panel: map}
    reveal:
      en: |
        The wide grep alone took ${hasty.results(grep)} tokens, and stayed in every later call. Narrow first, and let each
        result choose the next step. That is **progressive disclosure**.
      zh: |
        光是那次全局搜索就占了 ${hasty.results(grep)} 个 token，而且之后每次调用都得带着它。先缩小范围，让每个结果决定下一步，这就是**渐进式披露**。
    compare:
      - title: {en: Tokens admitted, zh: 准入的 token}
        measure: admitted
        runs: [hunt, hasty, eager]
    check:
      - hasty.calls == hunt.calls - 1
      - hunt.processed < hasty.processed
      - hasty.pointers == 0
    notes:
      en: Afterwards, let people take the model's seat on the same demo and try to beat the script.
      zh: 课后可以让大家在同一个演示里亲自接管模型，看能不能胜过脚本。
