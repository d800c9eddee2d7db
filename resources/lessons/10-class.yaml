title:
  en: A class in 45 minutes
  zh: 45 分钟的一堂课
summary:
  en: Why context should be disclosed step by step. The heart of the lessons, timed, with notes for the teacher.
  zh: 为什么上下文应当渐进式披露。精选各课要点，配有时间安排和教师备注。
minutes: 45

runs:
  eager:
    label: {en: Eager, zh: 全量预填充}
    workspace: demo:shop
    strategy: eager
  jit:
    label: {en: JIT, zh: 即时检索}
    workspace: demo:shop
    strategy: jit

steps:
  - title: {en: "What does the model get to see?", zh: 模型究竟看到了什么？}
    minutes: 2
    show: {run: eager, panel: map}
    text:
      en: |
        A model knows only what is in its window. This request holds ${eager.files} files, to find one wrong line.

        Today you decide what goes in, and when. **Predict first; then we measure.**
      zh: |
        模型只知道窗口里的内容。为了找出一行错误，这次请求装了 ${eager.files} 个文件。

        今天由你来决定放什么、什么时候放。**先预测，再看实测。**
    check:
      - eager.files_seen == eager.files
    notes:
      en: Ask who has pasted a whole project into a chat. Say that a token is a piece of a word, and that no real model is called today.
      zh: 先问问谁曾把整个项目贴进聊天框。说明 token 是词的片段，并告诉大家今天不会调用任何真实模型。

  - lesson: glob-grep-read
    steps: [tools, grep, read]
    minutes: 5
    notes:
      en: Have the class say how they would find the bug by hand. They will name the three tools themselves.
      zh: 让大家说说自己会怎么手动找这个 bug，他们自己就会说出这三件工具。

  - lesson: eager-or-jit
    minutes: 8
    notes:
      en: This is the core. Take a show of hands each time, and write “admitted” and “processed” on the board.
      zh: 这是全课的核心。每道题都举手表决，并把“准入量”和“处理量”写在黑板上。

  - lesson: fitting-is-not-using
    steps: [cited, published, measured]
    minutes: 5
    notes:
      en: Someone will say that windows are huge now. This part answers them. Keep what is quoted apart from what was measured.
      zh: 总会有人说现在的窗口已经很大了，这一段就是回答。注意区分哪些是引用的，哪些是实测的。

  - lesson: cache-prefix
    steps: [prefix, break, mend]
    minutes: 5
    notes:
      en: Before the mend, give pairs half a minute to find a better place for the clock.
      zh: 讲修复之前，给大家半分钟两两讨论：时间戳放在哪里更好。

  - lesson: preload-or-pointer
    minutes: 7
    notes:
      en: Let the majority decide, even when it is wrong. Ask one person why, each time.
      zh: 按多数人的意见来选，哪怕选错。每次请一个人说说理由。

  - lesson: offload-and-restore
    minutes: 5
    notes:
      en: So far the question was what comes in. Now it is what may leave.
      zh: 前面讲的是什么该进来，现在讲什么可以出去。

  - lesson: what-a-summary-loses
    steps: [source, summary]
    minutes: 2
    notes:
      en: If you are late, skip this part and the next.
      zh: 如果时间不够，就跳过这一段和下一段。

  - lesson: subagents
    steps: [window, total]
    minutes: 3
    notes:
      en: Ask both questions quickly. The winner changes between them.
      zh: 两道题连着问。两次的赢家并不相同。

  - title: {en: Disclose it step by step, zh: 渐进式披露}
    minutes: 3
    show: {run: jit, panel: map}
    text:
      en: |
        The same file was found with ${jit.admitted} tokens admitted, not ${eager.admitted}.

        - Preload what is stable and nearly always needed.
        - Point to the rest, and say what it is.
        - Search cheaply before you read.
        - Only append.
        - Count every call of every agent.
      zh: |
        找到同一个文件，准入量是 ${jit.admitted} 个 token，而不是 ${eager.admitted} 个。

        - 稳定且几乎每次都用的，才预加载。
        - 其余的留指针，并写清它是什么。
        - 先便宜地搜，再读。
        - 只追加，不修改。
        - 每个 Agent 的每次调用都要算上。
    check:
      - jit.answer_file == eager.answer_file
    notes:
      en: Ask each person for one thing that they will take out of a prompt. Set the last lesson, on search, RAG and offloading, as homework.
      zh: 请每人说出一样准备从提示词里拿掉的东西。把最后一课“搜索、RAG 还是卸载？”留作课后作业。
