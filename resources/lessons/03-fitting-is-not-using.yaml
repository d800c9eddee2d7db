title:
  en: Fitting is not using
  zh: 装得下不等于用得上
summary:
  en: How little of a full window the answer needed, where that lay, and what is known about recall.
  zh: 塞满的窗口里，回答真正用到的有多少、在什么位置，以及关于召回率我们知道些什么。
minutes: 6

runs:
  eager:
    label: {en: Eager, zh: 全量预填充}
    workspace: demo:shop
    strategy: eager

published:
  chroma:
    source: Chroma, “Context Rot” (2025)
    figures: {models: 18, selected: 300, whole: 113000}

results:
  lab: recall.json

figures:
  cited: percent(eager.cited_tokens, eager.window)
  depth: eager.depth(cited)
  falls: lab.at_most(longest) < lab.at_least(shortest)
  sags: lab.at_most(middle) < lab.at_least(ends)

steps:
  - id: cited
    title: {en: It all fits, zh: 全都装得下}
    show: {run: eager, panel: map}
    text:
      en: All ${eager.files} files fit, in ${eager.window} tokens of a window of ${eager.window_limit}. The answer names the faulty line, and a few suspects.
      zh: ${eager.files} 个文件全都装进去了，只占 ${eager.window_limit} 个 token 窗口中的 ${eager.window} 个。回答指出了出错的那一行，外加几处可疑位置。
    ask:
      en: How much of the request do the lines that it cites make up?
      zh: 回答引用的那几行，占整个请求的多少？
    options:
      - text: {en: Under 1%, zh: 不到 1%}
        when: cited < 1%
      - text: {en: 1% to 10%, zh: 1% 到 10%}
        when: cited >= 1% and cited <= 10%
      - text: {en: Over 10%, zh: 超过 10%}
        when: cited > 10%
    then_show: {panel: reply}
    reveal:
      en: It cites ${eager.cited_lines} lines, or ${eager.cited_tokens} tokens. That is ${cited} of what was sent and paid for.
      zh: 它引用了 ${eager.cited_lines} 行，共 ${eager.cited_tokens} 个 token，只占发送并付费内容的 ${cited}。
    check:
      - eager.files_seen == eager.files
      - eager.answer_file == "src/middleware/redirect.ts"
      - cited < 1%
    notes:
      en: Cited is less than used. A model also needs the lines around, and some of what it rules out.
      zh: 引用的不等于用到的全部。模型还需要前后文，也需要一些用来排除的内容。

  - id: where
    title: {en: Where it lay, zh: 它在什么位置}
    show: {panel: map}
    text:
      en: Eager loading sends the files in the order of their paths. It knows nothing about the question.
      zh: 全量预填充按路径顺序发送文件，对问题是什么一无所知。
    ask:
      en: Where in the request did the faulty file land?
      zh: 出错的文件落在了请求的什么位置？
    options:
      - text: {en: In the first fifth, zh: 开头的五分之一}
        when: depth < 20%
      - text: {en: Somewhere in the middle, zh: 中间某处}
        when: depth >= 20% and depth <= 80%
      - text: {en: In the last fifth, zh: 末尾的五分之一}
        when: depth > 80%
    then_show: {block: cited, panel: map}
    reveal:
      en: It starts ${depth} of the way in, and is ${eager.tokens(cited)} tokens long. Its name put it there.
      zh: 它从 ${depth} 处开始，长 ${eager.tokens(cited)} 个 token。决定这个位置的只是它的文件名。
    check:
      - depth >= 20% and depth <= 80%

  - id: published
    title: {en: What others have measured, zh: 别人测到了什么}
    text:
      en: |
        - **Lost in the Middle** (Liu and others): models used a fact best at either end of a long input.
        - **Context Rot** (Chroma) tested ${chroma.models} models. About ${chroma.selected} selected tokens gave better answers
          than about ${chroma.whole} that held them.

        Recall falls as a **slope**. No threshold holds for every model and task.
      zh: |
        - **Lost in the Middle**（Liu 等）：事实位于长输入的两端时，模型用得最好。
        - **Context Rot**（Chroma）测试了 ${chroma.models} 个模型：精选的约 ${chroma.selected} 个 token，比包含它们的约
          ${chroma.whole} 个 token 答得更好。

        召回率的下降是一道**缓坡**，不存在适用于所有模型和任务的阈值。
    notes:
      en: These are citations, not Workset's measurements. Chroma's comparison used questions about long chat histories, and Chroma sells retrieval.
      zh: 这些是引用的结果，不是 Workset 测出来的。Chroma 的这项对比用的是针对长对话记录的问答，而且它本身就是做检索产品的。

  - id: measured
    title: {en: What the lab measured, zh: 实验室测到了什么}
    text:
      en: |
        The offline explorer **cannot show this**: it matches words wherever they stand. So the lab hid a code in text, and
        asked a real, tiny model for it ${lab.trials} times.
      zh: |
        离线探索器**演示不了这一点**：不管词在哪里，它都照样匹配。所以实验室把一个口令藏进文本，向一个真实的微型模型问了
        ${lab.trials} 次。
    ask:
      en: Does its recall clearly fall between ${lab.shortest} and ${lab.longest} tokens of text?
      zh: 文本从 ${lab.shortest} 个 token 增加到 ${lab.longest} 个，它的召回率会明显下降吗？
    options:
      - text: {en: "Yes, beyond chance", zh: 会，超出了随机波动}
        when: falls
      - text: {en: Not that these trials can tell, zh: 这些试验看不出来}
        when: not falls
    then_show: {chart: lab.by_size}
    reveal:
      - en: It was right ${lab.recalled(shortest)} of ${lab.trials(shortest)} times in the shortest text, and ${lab.recalled(longest)} of ${lab.trials(longest)} in the longest.
        zh: 文本最短时，${lab.trials(shortest)} 次中答对 ${lab.recalled(shortest)} 次；最长时，${lab.trials(longest)} 次中答对 ${lab.recalled(longest)} 次。
      - when: falls
        en: It all fitted, and recall still fell. That is one tiny model and few trials, so it says nothing of where yours falls.
        zh: 内容全都装得下，召回率照样下降了。不过这只是一个微型模型的少量试验，说明不了你的模型从哪里开始下降。
      - when: not falls
        en: That could be chance. The text was short, the question easy and the trials few, so it refutes nothing either.
        zh: 这可能只是随机波动。文本短、问题简单、试验次数少，所以它也推翻不了什么。
    notes:
      en: This is a saved result of SmolLM2-135M-Instruct on llama.cpp. “Clearly” means that the two intervals on the chart do not overlap.
      zh: 这是保存下来的结果，模型是在 llama.cpp 上运行的 SmolLM2-135M-Instruct。“明显”指图上两个置信区间互不重叠。

  - id: position
    title: {en: And by position, zh: 再按位置看}
    show: {chart: lab.by_depth}
    text:
      - en: With the code at either end, it was recalled ${lab.rate(ends)} of the time. In between, ${lab.rate(middle)}.
        zh: 口令在两端时，召回率是 ${lab.rate(ends)}；在中间时是 ${lab.rate(middle)}。
      - when: sags
        en: For this model, the middle is clearly worse.
        zh: 对这个模型来说，中间明显更差。
      - when: not sags
        en: These trials do not show the middle to be worse.
        zh: 这些试验不足以说明中间更差。
      - en: A window's size says what is accepted, not what is used. Measure your own model with `workset recall`.
        zh: 窗口大小只说明能收下多少，不说明能用好多少。请用 `workset recall` 测一测你自己的模型。
