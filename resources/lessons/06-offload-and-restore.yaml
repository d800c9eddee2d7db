title:
  en: Offload and restore
  zh: 卸载与恢复
summary:
  en: What a pointer saves, what following it costs, and how a vague one leads to a wrong answer.
  zh: 指针省下了什么，取回要付出什么，含糊的指针又是怎样导致答错的。
minutes: 6

runs:
  keep:
    label: {en: Keep everything, zh: 全部保留}
    workspace: demo:research
    window: 200000
    strategy: jit
    task: We file import declarations through the Dutch port's gateway. Do we lose the v1 Shipments API with everyone else?
    # One script for all four runs. Only what is in its window differs.
    script:
      - do: read notices/retirement-notice.md
      - do: read guides/migration-guide.md
      - do: read contracts/service-terms.txt
      - do: read reports/platform-review.md
      - do: read saved-pages/developer-changelog.html
      - do: restore S-01
        if_sees: "S-01: read notices/retirement-notice.md"
      - answer: No. You keep it until the new message format is certified, and for 90 days more (notices/retirement-notice.md:27-28).
        if_sees: This does not apply to accounts that file import declarations
      - answer: Yes. It will be switched off for all customers (saved-pages/developer-changelog.html:12).
        if_sees: switched off for all customers
  named:
    label: {en: A clear pointer, zh: 清楚的指针}
    like: keep
    offload_budget: 2000
  vague:
    label: {en: A vague pointer, zh: 含糊的指针}
    like: named
    strategy:
      extends: jit
      pressure:
        offload: {as: placeholder}
  pinned:
    label: {en: "Vague, but pinned", zh: 含糊，但已固定}
    like: vague
    edits:
      - {after_call: 1, pin: retirement-notice}

steps:
  - id: pile
    title: {en: Results pile up, zh: 结果越堆越多}
    show: {run: keep, panel: map}
    text:
      en: |
        A customer asks whether an API's shutdown applies to them. The model reads ${keep.uses(read)} documents. Only the
        first, a notice, has the exception that covers them, and the model rightly answers **no**.

        By then its window holds ${keep.window} tokens.
      zh: |
        一位客户问：某个 API 停用，对他们是否适用？模型读了 ${keep.uses(read)} 份文档，只有第一份通知写着适用于他们的例外条款。模型正确地回答：**不适用**。

        这时窗口里已有 ${keep.window} 个 token。
    check:
      - keep.says("No.") and keep.pointers == 0
    notes:
      en: A script plays the model, the same one in every run. It answers from what its window really holds, and follows a pointer only if that names the notice.
      zh: 模型由脚本扮演，每次运行用的都是同一份脚本。它只依据窗口里真实存在的内容作答，而且只有指针写明是那份通知，它才会去取。

  - id: offload
    title: {en: Leave a pointer, zh: 留下一个指针}
    show: {run: named, until: 3, block: pointer, panel: block}
    text:
      en: |
        **Offloading** saves an old result outside the window. A pointer of ${named.call(3).own_tokens(pointer)} tokens
        (${named.call(3).tokens(pointer)} with its message's framing) says what it was, and `restore` brings it back whole.
      zh: |
        **卸载**把旧结果存到窗口之外，只留下一个 ${named.call(3).own_tokens(pointer)} 个 token 的指针（算上消息的格式开销是 ${named.call(3).tokens(pointer)} 个）说明它是什么。用 `restore` 可以原样恢复。
    ask:
      en: The model will need that notice again. What is the price?
      zh: 模型之后还要用到这份通知。代价是什么？
    options:
      - text: {en: Nothing, zh: 没有代价}
        when: named.calls == keep.calls and named.says("No.")
      - text: {en: Another round trip, zh: 多一次往返}
        when: named.calls == keep.calls + 1 and named.says("No.")
      - text: {en: A wrong answer, zh: 答错}
        when: not named.says("No.")
    then_show: {panel: offloaded}
    reveal:
      en: It takes ${named.calls} calls, not ${keep.calls}, and swapping text for pointers broke the cache ${named.cache_breaks} times. Offloading buys **room**. On a short task it saves no money.
      zh: 调用从 ${keep.calls} 次变成 ${named.calls} 次，把正文换成指针还让缓存失效了 ${named.cache_breaks} 次。卸载换来的是**空间**，在短任务里并不省钱。
    compare:
      - {title: &peak {en: Largest window, zh: 窗口峰值}, measure: peak_window, runs: [keep, named]}
      - {title: {en: Cost, zh: 成本}, measure: cost, runs: [keep, named]}
    check:
      - named.uses(restore) == 1
      - named.peak_window < keep.peak_window and named.cost >= keep.cost

  - id: vague
    title: {en: A pointer that says nothing, zh: 什么也没说的指针}
    show: {run: vague, until: 3, block: pointer, panel: block}
    text:
      en: The same script and the same budget. But now the pointer gives only an id and a size. The notice is still saved, and `restore` is still offered.
      zh: 脚本不变，预算也不变，只是指针里只剩编号和大小。通知仍然保存着，`restore` 也仍然可用。
    ask: &answers
      en: What does the model answer?
      zh: 模型会怎么回答？
    options:
      - text: &right {en: You are exempt (true), zh: 你们属于例外（对）}
        when: vague.says("No.")
      - text: &wrong {en: It ends for everyone (false), zh: 所有客户一律停用（错）}
        when: vague.says("Yes.")
    then_show: {panel: reply}
    reveal:
      en: Nothing told it to look, so it answered from the changelog that it could still see, with a citation. **What can be restored is not what will be.**
      zh: 没有任何线索提示它去取，于是它根据还看得见的更新日志作答，还附上了出处。**能恢复，不等于会去恢复。**
    check:
      - vague.uses(restore) == 0 and vague.says("changelog")
      - not vague.sees("This does not apply to accounts")
    notes:
      en: The script is written to behave so. It shows how the failure comes about, not how often a real model falls for it.
      zh: 脚本就是这样写的。它演示的是这种错误如何发生，而不是真实模型多久会犯一次。

  - id: pin
    title: {en: Pin what must not leave, zh: 不能丢的就固定住}
    show: {run: vague, panel: map}
    text:
      en: Keep the vague pointers, but **pin** the notice as soon as it has been read. A pinned block is never offloaded.
      zh: 指针照旧含糊，但通知一读进来就把它**固定**。固定的块不会被卸载。
    ask: *answers
    options:
      - text: *right
        when: pinned.says("No.")
      - text: *wrong
        when: pinned.says("Yes.")
    then_show: {run: pinned, block: retirement-notice, panel: working_set}
    reveal:
      en: Right again, with no extra round trip. The pin costs ${pinned.tokens("retirement-notice")} tokens in every call. Pin the few things that decide the answer, and describe the rest well.
      zh: 又答对了，而且没有多一次往返。代价是每次调用都带着这 ${pinned.tokens("retirement-notice")} 个 token。决定答案的少数内容要固定，其余的要把指针写清楚。
    compare:
      - {title: *peak, measure: peak_window, runs: [keep, named, vague, pinned]}
    check:
      - pinned.says("No.") and pinned.calls == keep.calls
      - pinned.pointers > 0
