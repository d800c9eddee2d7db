title:
  en: The cache prefix
  zh: 缓存前缀
summary:
  en: Break the prompt cache with one timestamp, then mend it.
  zh: 用一个时间戳让提示词缓存失效，再把它修好。
minutes: 6

runs:
  steady:
    label: {en: No clock, zh: 不带时间}
    workspace: demo:auth
    strategy: jit
    profile: classroom
  stamped:
    label: {en: Clock at the start, zh: 时间放在开头}
    like: steady
    stamp: "The time is <time>."
  mended:
    label: {en: Clock at the end, zh: 时间放在末尾}
    like: steady
    strategy:
      extends: jit
      preload:
        environment: {lines: [time], place: after_message, refresh: each_call}
  fussy:
    label: {en: A higher minimum, zh: 更高的缓存下限}
    like: steady
    profile: claude-haiku-4-5

steps:
  - id: prefix
    title: {en: Each request starts like the last, zh: 每次请求的开头都和上次一样}
    show: {run: steady, panel: map}
    text:
      en: |
        A history that only grows repeats its **prefix**. The provider keeps that, and charges little to read it again.

        The line under each row is the cache. Here it served ${steady.cache_hits} of the input.
      zh: |
        只增不改的历史会不断重复同一个开头，这就是**缓存前缀**。服务商把它存下来，再次读取时只收很少的钱。

        每行下方的细线表示缓存。这里有 ${steady.cache_hits} 的输入来自缓存。
    check:
      - steady.cache_breaks == 0
      - steady.call(first).window > steady.cache_minimum
    notes:
      en: The cache is simulated from a provider's published rules. The first request has ${steady.call(first).window} tokens, and this profile caches from ${steady.cache_minimum}.
      zh: 缓存是按服务商公开的规则模拟的。第一次请求有 ${steady.call(first).window} 个 token，而这个模型档案从 ${steady.cache_minimum} 个起就会缓存。

  - id: break
    title: {en: Add a clock, zh: 加一个时间戳}
    text:
      en: Someone helpfully starts the system prompt with the time. It adds ${stamped.call(first).window - steady.call(first).window} tokens, and a few characters change from call to call.
      zh: 有人好心地在系统提示词开头加上了当前时间。它只多了 ${stamped.call(first).window - steady.call(first).window} 个 token，每次调用也只变几个字符。
    ask:
      en: How much of the input does the cache serve now?
      zh: 现在还有多少输入来自缓存？
    options:
      - text: {en: Nearly as much as before, zh: 和原来差不多}
        when: stamped.cache_hits >= steady.cache_hits * 0.75
      - text: {en: A good part of it, zh: 还剩一部分}
        when: stamped.cache_hits > 0% and stamped.cache_hits < steady.cache_hits * 0.75
      - text: {en: None, zh: 一点都没有}
        when: stamped.cache_hits == 0%
    then_show: {run: stamped, call: break, panel: cache}
    reveal:
      en: A prefix must match from its first character. Everything after the clock is new again, on every call, which loses ${stamped.cache_lost} cached tokens in all.
      zh: 前缀必须从第一个字符起完全一致。每次调用，时间戳之后的内容都成了新的，一共丢掉 ${stamped.cache_lost} 个已缓存的 token。
    check:
      - stamped.cache_breaks == stamped.calls - 1
      - stamped.cache_hits == 0%
    notes:
      en: The Cache panel shows the first characters that differ. A session id, or tools in a shuffled order, does the same harm.
      zh: 缓存面板标出了最先不同的字符。会话 ID、顺序不固定的工具列表，也会造成同样的后果。

  - id: price
    title: {en: What that costs, zh: 代价是多少}
    show: {run: stamped, panel: map}
    text:
      en: The answer is the same, and no error appears. Only the bill changes.
      zh: 回答没变，也没有任何报错。变的只有账单。
    ask:
      en: Which is dearer?
      zh: 哪一种更贵？
    options:
      - text: {en: A cache that always misses, zh: 开着缓存但总不命中}
        value: stamped.cost
      - text: {en: No cache at all, zh: 干脆不用缓存}
        value: stamped.cost_uncached
    right: highest
    then_show: {panel: findings}
    reveal:
      en: This provider charges extra to write to the cache, and nothing written is ever read. The clock makes the run ${stamped.cost / steady.cost} times as dear.
      zh: 这家服务商写入缓存要加价，而写进去的内容一次也没被读到。一个时间戳，让成本变成了原来的 ${stamped.cost / steady.cost} 倍。
    check:
      - stamped.answer == steady.answer
      - stamped.cost > stamped.cost_uncached and stamped.cache_read == 0

  - id: mend
    title: {en: Mend it, zh: 把它修好}
    show: {run: stamped, panel: map}
    text:
      en: The model still needs the time. So append it after each message, and leave the earlier times where they are.
      zh: 模型仍然需要知道时间。那就把它追加在每条消息之后，之前的时间原样留着。
    ask:
      en: That sends more clocks than before. Which run is cheaper?
      zh: 这样发送的时间戳反而更多。哪一种更便宜？
    options:
      - text: {en: One clock at the start, zh: 开头放一个}
        value: stamped.cost
      - text: {en: Many clocks at the end, zh: 末尾追加多个}
        value: mended.cost
    right: lowest
    then_show: {run: mended, panel: map}
    reveal:
      en: "The prefix holds again. **Put what is stable first, and only append.**"
      zh: 缓存前缀又接上了。**稳定的内容放前面，之后只追加、不修改。**
    compare:
      - title: {en: Read from the cache, zh: 来自缓存的输入}
        measure: cache_hits
        runs: [steady, stamped, mended]
    check:
      - mended.cache_breaks == 0
      - mended.processed > stamped.processed and mended.cost < stamped.cost

  - id: minimum
    title: {en: One more way to miss, zh: 还有一种不命中}
    show: {run: steady, panel: map}
    text:
      en: Back to no clock. This profile caches from ${steady.cache_minimum} tokens, and another model's only from ${fussy.cache_minimum}.
      zh: 回到不带时间的版本。当前的模型档案从 ${steady.cache_minimum} 个 token 起缓存，另一个模型却要从 ${fussy.cache_minimum} 个起。
    ask:
      en: Does the same run get any hits there?
      zh: 同样的运行换到那个模型上，还能命中缓存吗？
    options:
      - text: {en: Some, zh: 能命中一些}
        when: fussy.cache_read > 0
      - text: {en: None, zh: 完全不能}
        when: fussy.cache_read == 0
    then_show: {run: fussy, panel: cache}
    reveal:
      en: Its largest request has ${fussy.peak_window} tokens, which is under the minimum. Check that before you go looking for a clock.
      zh: 它最大的一次请求也只有 ${fussy.peak_window} 个 token，没达到下限。去找时间戳之前，先确认这一点。
    check:
      - fussy.peak_window < fussy.cache_minimum
