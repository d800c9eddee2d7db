title:
  en: What subagents save
  zh: 子 Agent 省下了什么
summary:
  en: A subagent keeps its parent's window clean. It does not lower the total.
  zh: 子 Agent 能让父 Agent 的窗口保持干净，却不会降低总量。
minutes: 4

runs:
  team:
    label: {en: With a subagent, zh: 使用子 Agent}
    workspace: demo:shop
    strategy: jit
  alone:
    label: {en: Alone, zh: 独自完成}
    workspace: demo:shop
    strategy:
      extends: jit
      tools: {offered: [glob, list, grep, read, restore]}

steps:
  - id: alone
    title: {en: Searching leaves litter, zh: 搜索会留下杂物}
    show: {run: alone, panel: map}
    text:
      en: One agent hunts the login bug in ${alone.files} files. Every hit and dead end stays in its window, which has ${alone.tokens(result)} tokens of results by the end.
      zh: 一个 Agent 独自在 ${alone.files} 个文件里找登录 bug。每条命中、每次碰壁都留在窗口里，到最后光工具结果就有 ${alone.tokens(result)} 个 token。
    check:
      - alone.subagent_read == 0 and alone.pointers == 0

  - id: window
    title: {en: Send someone else, zh: 派别人去找}
    text:
      en: A **subagent** does the wide search in a window of its own, and hands back a short report.
      zh: "**子 Agent** 在自己的窗口里做大范围搜索，只交回一份简短的报告。"
    ask:
      en: In which run is the main agent's last window smaller?
      zh: 哪一次运行里，主 Agent 最后的窗口更小？
    options:
      - text: &alone {en: Alone, zh: 独自完成}
        value: alone.main.window
      - text: &team {en: With a subagent, zh: 使用子 Agent}
        value: team.main.window
    right: lowest
    then_show: {run: team, panel: subagents}
    reveal:
      en: The subagent read ${team.subagent_read} tokens and handed back ${team.handed_back}. The rest never touched its parent's window.
      zh: 子 Agent 读了 ${team.subagent_read} 个 token，只交回 ${team.handed_back} 个。其余的从未进入父 Agent 的窗口。
    check:
      - team.main.window < alone.main.window
      - team.answer_file == alone.answer_file

  - id: total
    title: {en: Count every agent, zh: 把所有 Agent 都算上}
    show: {panel: map}
    text:
      en: The indented rows are the subagent's calls. They are billed like any others.
      zh: 缩进的几行是子 Agent 的调用，它们同样要计费。
    ask:
      en: Over all agents, which run processes fewer tokens?
      zh: 把所有 Agent 加起来，哪一次运行处理的 token 更少？
    options:
      - text: *alone
        value: alone.processed
      - text: *team
        value: team.processed
    right: lowest
    then_show: {panel: subagents}
    reveal:
      en: |
        The reading moved; it did not vanish. The subagent needs its own prompt, and repeats searches that its parent had
        made. **Delegate for a clean window, not for a smaller bill.**
      zh: |
        阅读量只是挪了地方，并没有消失。子 Agent 需要自己的提示词，还会重复父 Agent 做过的搜索。**委派是为了窗口干净，不是为了省钱。**
    compare:
      - {title: {en: Cost, zh: 成本}, measure: cost, runs: [alone, team]}
      - {title: {en: Calls, zh: 调用次数}, measure: calls, runs: [alone, team]}
    check:
      - team.processed > alone.processed and team.cost > alone.cost
      - team.uses(glob) > team.main.uses(glob) and team.main.uses(glob) > 0
    notes:
      en: A parent that goes on for many more calls carries less in each, and can earn the difference back. A report is also unchecked, which is why this parent reads the file again.
      zh: 如果父 Agent 之后还要调用很多次，每次都少带一些，差额是可能赚回来的。另外报告未经核实，所以这里的父 Agent 又把文件读了一遍。
