title:
  en: What a summary loses
  zh: 摘要丢掉了什么
summary:
  en: A summary keeps the gist and drops a condition. Evidence cards keep the quote, its place and its limits.
  zh: 摘要留下了大意，却丢了条件。证据卡保留原文、出处和适用限制。
minutes: 5

runs:
  summary:
    label: {en: A summary, zh: 摘要}
    workspace: demo:research
    strategy: summarise
  cards:
    label: {en: Evidence cards, zh: 证据卡}
    workspace: demo:research
    strategy: evidence

figures:
  lost: percent(summary.facts_lost, summary.facts)

steps:
  - id: source
    title: {en: "A rule, an exception and its terms", zh: 规则、例外和例外的期限}
    show: {run: summary, until: 4, block: retirement-notice, mark: Rotterdam, panel: block}
    text:
      en: |
        When is an API switched off, and for whom? The notice says three things:

        - It ends for all customers.
        - Except those who use the Rotterdam gateway.
        - They keep it until a new format is certified, and for a while after.

        The window is filling up.
      zh: |
        某个 API 何时停用，对谁适用？通知里说了三件事：

        - 对所有客户停用。
        - 使用鹿特丹网关的客户除外。
        - 他们可以用到新格式通过认证之后的一段时间。

        窗口越来越满了。
    check:
      - summary.call(4).sees("Rotterdam gateway") and summary.call(4).sees("for 90 days after that")

  - id: summary
    title: {en: Summarise it, zh: 写成摘要}
    show: {run: summary, until: 4, panel: map}
    text:
      en: To make room, a summary of ${summary.shortened_to} tokens replaces ${summary.shortened_from} tokens of history.
      zh: 为了腾出空间，${summary.shortened_from} 个 token 的历史被换成了 ${summary.shortened_to} 个 token 的摘要。
    ask:
      en: The source has a rule, an exception, and how long that lasts. What reaches the answer?
      zh: 原文有规则、例外，还有例外的期限。哪些能留到最后的回答里？
    options:
      - text: {en: All three, zh: 三样都在}
        when: summary.says("Rotterdam") and summary.says("90 days")
      - text: {en: The rule and the exception, zh: 规则和例外}
        when: summary.says("Rotterdam") and not summary.says("90 days")
      - text: {en: Only the rule, zh: 只剩规则}
        when: not summary.says("Rotterdam")
    then_show: {block: summary, mark: Rotterdam, panel: block}
    reveal:
      en: |
        The exception now reads as if it were for ever, and nothing marks the gap. Going by wording, the summary dropped
        ${summary.facts_lost} of ${summary.facts} dates, numbers, conditions and the like.
      zh: |
        现在这条例外读起来像是永久有效，而且没有任何地方提示少了内容。按字面比对，${summary.facts} 处日期、数字、条件之类的细节，摘要丢了
        ${summary.facts_lost} 处。
    check:
      - summary.says("Rotterdam") and not summary.sees("90 days after that")
    notes:
      en: Offline, summaries and cards are made by picking sentences. A model would write better ones, and would still have to guess what will matter. Before/after, in the Offloaded panel, lists each loss.
      zh: 离线时，摘要和卡片都靠摘取句子生成。真实模型会写得更好，但同样得猜哪些内容以后有用。“已卸载”面板里的前后对比会列出每一处丢失。

  - id: cards
    title: {en: Keep evidence instead, zh: 改为保留证据}
    show: {run: cards, block: retirement-notice, panel: block}
    text:
      en: An **evidence card** holds a claim, the exact quote, where it stands, and its limits. Cards shrink ${cards.shortened_from} tokens to ${cards.shortened_to}.
      zh: 一张**证据卡**包含论断、原文引文、出处和适用限制。卡片把 ${cards.shortened_from} 个 token 压到了 ${cards.shortened_to} 个。
    ask:
      en: Which drops the larger share of all the details?
      zh: 论全部细节，哪一种丢掉的比例更大？
    options:
      - text: {en: The summary, zh: 摘要}
        value: lost
      - text: {en: The cards, zh: 证据卡}
        value: percent(cards.facts_lost, cards.facts)
    right: highest
    then_show: {block: retirement-notice, mark: Rotterdam, panel: block}
    reveal:
      en: Cards drop even more, yet the answer from them has the exception **and** how long it lasts. A card keeps a claim together with its limits, and its quote can be checked.
      zh: 卡片丢得更多，可这次的回答既有例外，**也有**期限。卡片把论断和它的适用限制放在一起，引文还可以核对。
    check:
      - percent(cards.facts_lost, cards.facts) > lost
      - cards.says("Rotterdam") and cards.says("90 days")

  - id: price
    title: {en: Neither is free, zh: 两种都不是免费的}
    show: {run: summary, panel: map}
    text:
      en: Someone has to read the text in order to shorten it. That is a side call, indented on the map.
      zh: 要把文本缩短，总得先有人读一遍。图上缩进的旁路调用做的就是这件事。
    ask:
      en: Which needed more extra calls?
      zh: 哪一种需要的额外调用更多？
    options:
      - text: {en: The summary, zh: 摘要}
        value: summary.extra_calls
      - text: {en: The cards, zh: 证据卡}
        value: cards.extra_calls
    right: highest
    then_show: {run: cards, panel: map}
    reveal:
      en: Cards take a call for each source, but are made on arrival and so spare the cache. The summary broke it, for ${summary.cache_lost} tokens. Either way, **keep the original** within reach.
      zh: 每份来源都要一次调用来制卡，但卡片在内容到达时就做好了，不会让缓存失效；摘要则让 ${summary.cache_lost} 个已缓存的 token 作废。不管用哪种，都要**留着原文**以便取回。
    check:
      - cards.extra_calls == cards.uses(read)
      - cards.cache_breaks == 0 and summary.cache_breaks > 0
