<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Data</name>
    <message>
        <source>A breakpoint goes after each of these. Providers allow four.</source>
        <translation>在每一项之后设一个断点。服务商最多允许四个。</translation>
    </message>
    <message>
        <source>A command returns when it ends, with its exit status. Terminus waits for a time that the model names.</source>
        <translation>命令结束即返回，并带退出码。Terminus 则按模型指定的时长等待。</translation>
    </message>
    <message>
        <source>A compaction keeps all of your messages and the latest call; Codex keeps your newest 20,000 tokens and no call.</source>
        <translation>压缩时保留你的全部消息和最近一次调用；Codex 保留你最新的 20,000 token，不保留调用。</translation>
    </message>
    <message>
        <source>A compaction keeps the task but not the first reply, and its summary has a fixed budget.</source>
        <translation>压缩时保留任务，但不保留首条回复；摘要的预算固定。</translation>
    </message>
    <message>
        <source>A full window gets an index of the earlier calls, where Cline drops repeated reads and then half of the history.</source>
        <translation>窗口满时用索引取代先前的调用；Cline 则先丢弃重复的读取，再丢弃一半历史。</translation>
    </message>
    <message>
        <source>A longer file keeps its start and its end.</source>
        <translation>更长的文件只保留首尾。</translation>
    </message>
    <message>
        <source>A longer line is cut.</source>
        <translation>更长的行会被截断。</translation>
    </message>
    <message>
        <source>A longer one is cut in that list.</source>
        <translation>更长的描述在该清单中会被截短。</translation>
    </message>
    <message>
        <source>A longer one is cut.</source>
        <translation>更长的报告会被截断。</translation>
    </message>
    <message>
        <source>A masked result leaves a pointer that describes it, not its first and last 250 characters.</source>
        <translation>被遮蔽的结果留下描述其内容的指针，而不是首尾各 250 个字符。</translation>
    </message>
    <message>
        <source>A model on this machine: any common prefix is reused, and the window is read from the server</source>
        <translation>本机上的模型：公共前缀均可复用，窗口大小从服务器读取</translation>
    </message>
    <message>
        <source>A name of several words, which is seldom an accident.</source>
        <translation>由多个单词组成的名称，很少是巧合。</translation>
    </message>
    <message>
        <source>A preset for them. Usually they have this strategy, with nothing preloaded.</source>
        <translation>子 Agent 使用的预设。默认沿用本策略，但不预加载。</translation>
    </message>
    <message>
        <source>A remote model that has no profile: no price, and the window is read from the server</source>
        <translation>没有档案的远程模型：无价格，窗口大小从服务器读取</translation>
    </message>
    <message>
        <source>A result that is still too large keeps its start and its end.</source>
        <translation>仍然过大的结果只保留首尾。</translation>
    </message>
    <message>
        <source>A result with more tokens leaves before the model sees it.</source>
        <translation>token 数超过此值的结果，在模型看到之前就移出。</translation>
    </message>
    <message>
        <source>A run begins with the workspace's stored notes.</source>
        <translation>运行开始时带上工作区已存的笔记。</translation>
    </message>
    <message>
        <source>A sandboxed bash in tmux. These apply if the shell tool is offered.</source>
        <translation>在 tmux 中运行的沙箱 bash。提供 shell 工具时生效。</translation>
    </message>
    <message>
        <source>A search always descends, where the source's is flat without a reranker (tiers.search).</source>
        <translation>搜索总是逐层下钻，而原版在没有重排模型时是扁平搜索（tiers.search）。</translation>
    </message>
    <message>
        <source>A snippet shows signatures only, where Aider often adds the start of the body, so more files fit.</source>
        <translation>代码摘录只显示签名，而 Aider 常带上函数体的开头，因此这里能放下更多文件。</translation>
    </message>
    <message>
        <source>A summary takes one call, without Gemini CLI's second call to check it.</source>
        <translation>摘要只用一次调用，没有 Gemini CLI 用于复核的第二次调用。</translation>
    </message>
    <message>
        <source>A summary takes one call. Terminus takes three: a summary, questions on it, and answers.</source>
        <translation>摘要只用一次调用。Terminus 用三次：摘要、就摘要提问、作答。</translation>
    </message>
    <message>
        <source>Above the workspace</source>
        <translation>工作区上级</translation>
    </message>
    <message>
        <source>Abstracts and overviews are extracted from outlines, comments and headings. No model writes them.</source>
        <translation>简介和概览从大纲、注释和标题中抽取，不由模型撰写。</translation>
    </message>
    <message>
        <source>Abstracts and overviews of files and folders. These apply if the tiers tool is offered.</source>
        <translation>文件和文件夹的简介与概览。提供 tiers 工具时生效。</translation>
    </message>
    <message>
        <source>Admitted unasked</source>
        <translation>自动准入</translation>
    </message>
    <message>
        <source>After a compaction</source>
        <translation>压缩之后</translation>
    </message>
    <message>
        <source>After calls</source>
        <translation>存留调用数</translation>
    </message>
    <message>
        <source>After the user's message, or ahead of the history, where a change breaks the cache.</source>
        <translation>在用户消息之后，或在历史之前；后者一有变化就会使缓存失效。</translation>
    </message>
    <message>
        <source>Agents with a window of their own. These apply if explore is offered.</source>
        <translation>拥有独立窗口的 Agent。提供 explore 时生效。</translation>
    </message>
    <message>
        <source>Aider</source>
        <translation>Aider</translation>
    </message>
    <message>
        <source>Always loaded</source>
        <translation>始终加载</translation>
    </message>
    <message>
        <source>An index of pointers needs no model. A summary takes a call.</source>
        <translation>指针索引不需要模型，摘要需要一次调用。</translation>
    </message>
    <message>
        <source>An instruction file is capped at 20,000 characters in any window; Hermes raises the cap in larger ones.</source>
        <translation>无论窗口多大，指令文件的上限都是 20,000 个字符；Hermes 在更大的窗口中会提高上限。</translation>
    </message>
    <message>
        <source>Any Claude model from 4.7 on that has no profile of its own</source>
        <translation>没有专属档案的 Claude 模型（4.7 及以后）</translation>
    </message>
    <message>
        <source>Any Claude model up to 4.6 that has no profile of its own</source>
        <translation>没有专属档案的 Claude 模型（4.6 及以前）</translation>
    </message>
    <message>
        <source>Any GPT-6 model that has no profile of its own; its vocabulary is unverified</source>
        <translation>没有专属档案的 GPT-6 模型；词表未经核实</translation>
    </message>
    <message>
        <source>Any Gemini model that has no profile of its own; the simulated cache is an upper bound</source>
        <translation>没有专属档案的 Gemini 模型；模拟的缓存命中是上限</translation>
    </message>
    <message>
        <source>Appends a folder's own instructions when a file below it is read.</source>
        <translation>读取某文件夹下的文件时，追加该文件夹自己的指令。</translation>
    </message>
    <message>
        <source>Asks the API to edit or compact the context by itself.</source>
        <translation>请 API 自行编辑或压缩上下文。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>At 1, only the main agent starts subagents.</source>
        <translation>为 1 时，只有主 Agent 能启动子 Agent。</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Built-in prompt</source>
        <translation>内置提示词</translation>
    </message>
    <message>
        <source>Built-in tools that join the catalogue, beside those that are offered.</source>
        <translation>除已提供的工具之外，放入能力目录的内置工具。</translation>
    </message>
    <message>
        <source>Bytes in a result</source>
        <translation>单个结果字节数</translation>
    </message>
    <message>
        <source>Bytes in all</source>
        <translation>总字节数</translation>
    </message>
    <message>
        <source>Bytes of output</source>
        <translation>输出字节数</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>能力目录</translation>
    </message>
    <message>
        <source>Characters in a description</source>
        <translation>描述字符数</translation>
    </message>
    <message>
        <source>Characters in a file</source>
        <translation>单个文件字符数</translation>
    </message>
    <message>
        <source>Characters in a line</source>
        <translation>单行字符数</translation>
    </message>
    <message>
        <source>Characters in an abstract</source>
        <translation>简介字符数</translation>
    </message>
    <message>
        <source>Characters in an overview</source>
        <translation>概览字符数</translation>
    </message>
    <message>
        <source>Characters of description</source>
        <translation>描述字符数</translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation>片段数</translation>
    </message>
    <message>
        <source>Claude Code</source>
        <translation>Claude Code</translation>
    </message>
    <message>
        <source>Claude Code publishes no compaction threshold or summary size, so those are Workset's own.</source>
        <translation>Claude Code 未公开压缩阈值和摘要大小，这两项由 Workset 自定。</translation>
    </message>
    <message>
        <source>Clear results at</source>
        <translation>清除结果的阈值</translation>
    </message>
    <message>
        <source>Cline's classic engine</source>
        <translation>Cline 的经典引擎</translation>
    </message>
    <message>
        <source>Closed folders</source>
        <translation>不展开的文件夹</translation>
    </message>
    <message>
        <source>Codex</source>
        <translation>Codex</translation>
    </message>
    <message>
        <source>Codex CLI</source>
        <translation>Codex CLI</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Common name</source>
        <translation>常见名称</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Compact at</source>
        <translation>压缩阈值</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Cursor embeds with a model of its own. Here it is your endpoint's, and without one chunks are ranked by words.</source>
        <translation>Cursor 使用自己的嵌入模型。这里使用你的端点；没有端点时，片段按关键词排序。</translation>
    </message>
    <message>
        <source>Cursor publishes neither its chunk size nor its number of results, so these are Workset's own.</source>
        <translation>Cursor 未公开片段大小和结果数量，这两项由 Workset 自定。</translation>
    </message>
    <message>
        <source>Cursor syncs every five minutes. Here every search first brings the index up to date.</source>
        <translation>Cursor 每五分钟同步一次。这里每次搜索前都先更新索引。</translation>
    </message>
    <message>
        <source>Deferred tools</source>
        <translation>延迟加载的工具</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Descends from the best folders, or ranks everything at once.</source>
        <translation>从最匹配的文件夹逐层下钻，或一次性对全部内容排序。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Down to</source>
        <translation>降至</translation>
    </message>
    <message>
        <source>Eager</source>
        <translation>全量预填充</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目数</translation>
    </message>
    <message>
        <source>Entries from list</source>
        <translation>list 的条目数</translation>
    </message>
    <message>
        <source>Environment block</source>
        <translation>环境块</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据卡</translation>
    </message>
    <message>
        <source>Evidence cards</source>
        <translation>证据卡</translation>
    </message>
    <message>
        <source>Factor without files</source>
        <translation>无文件时的倍数</translation>
    </message>
    <message>
        <source>Facts about the moment and the machine.</source>
        <translation>关于当前时刻和本机的信息。</translation>
    </message>
    <message>
        <source>File list</source>
        <translation>文件清单</translation>
    </message>
    <message>
        <source>Files and folders. With 0 there is no cap.</source>
        <translation>文件和文件夹的数量。0 表示不限。</translation>
    </message>
    <message>
        <source>Files have overviews too, where the source gives them to folders only (tiers.file_overviews).</source>
        <translation>文件也有概览，而原版只有文件夹才有（tiers.file_overviews）。</translation>
    </message>
    <message>
        <source>Folders in a round</source>
        <translation>每轮文件夹数</translation>
    </message>
    <message>
        <source>For all such entries together.</source>
        <translation>所有此类条目的合计上限。</translation>
    </message>
    <message>
        <source>For offline runs: exact o200k counts, with the cache rules and prices of Claude Sonnet 5.5</source>
        <translation>用于离线运行：按 o200k 精确计数，采用 Claude Sonnet 5.5 的缓存规则和价格</translation>
    </message>
    <message>
        <source>For one result, and at most half of it.</source>
        <translation>针对单个结果，且最多为其一半。</translation>
    </message>
    <message>
        <source>For the project's files together. The deepest are cut.</source>
        <translation>项目中这些文件的合计上限。层级最深的先被截去。</translation>
    </message>
    <message>
        <source>Free tokens</source>
        <translation>空闲 token 数</translation>
    </message>
    <message>
        <source>Freezes what it has sent. Skills are appended, and any change that would break the prefix waits for a compaction.</source>
        <translation>冻结已发送的内容。技能以追加方式加入，会使前缀失效的修改都等到压缩时才生效。</translation>
    </message>
    <message>
        <source>From one file</source>
        <translation>单个文件上限</translation>
    </message>
    <message>
        <source>From the window</source>
        <translation>来自窗口</translation>
    </message>
    <message>
        <source>Frozen prefix</source>
        <translation>冻结前缀</translation>
    </message>
    <message>
        <source>GPT-4: the cl100k vocabulary and no cache</source>
        <translation>GPT-4：cl100k 词表，无缓存</translation>
    </message>
    <message>
        <source>GPT-4o to GPT-5.4: caching at fixed intervals</source>
        <translation>GPT-4o 至 GPT-5.4：按固定间隔缓存</translation>
    </message>
    <message>
        <source>GPT-5.6: caching at breakpoints</source>
        <translation>GPT-5.6：按断点缓存</translation>
    </message>
    <message>
        <source>Gemini CLI</source>
        <translation>Gemini CLI</translation>
    </message>
    <message>
        <source>Grep gives lines by default, and glob sorts by path, not by time.</source>
        <translation>grep 默认返回匹配的行，glob 按路径而非时间排序。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Harnesses</source>
        <translation>Agent 框架</translation>
    </message>
    <message>
        <source>Hermes Agent</source>
        <translation>Hermes Agent</translation>
    </message>
    <message>
        <source>Hits from grep</source>
        <translation>grep 的匹配数</translation>
    </message>
    <message>
        <source>How chunks are ranked, for retrieved chunks and for the search tool.</source>
        <translation>片段如何排序，适用于检索的片段和 search 工具。</translation>
    </message>
    <message>
        <source>How far up to look, if you allow files from outside.</source>
        <translation>允许读取外部文件时，向上查找多远。</translation>
    </message>
    <message>
        <source>How it departs from that harness, a sentence on each line.</source>
        <translation>与该框架的不同之处，每行一句。</translation>
    </message>
    <message>
        <source>How long a chain of @path imports may be.</source>
        <translation>@path 导入链的最大长度。</translation>
    </message>
    <message>
        <source>How many are admitted.</source>
        <translation>准入多少个。</translation>
    </message>
    <message>
        <source>How many are opened in each round of the descent.</source>
        <translation>下钻时每轮打开多少个。</translation>
    </message>
    <message>
        <source>How many of the best entries for each of the user's messages enter by themselves.</source>
        <translation>针对用户的每条消息，自动准入多少个最匹配的条目。</translation>
    </message>
    <message>
        <source>How many of the best folders the descent starts from.</source>
        <translation>从多少个最匹配的文件夹开始下钻。</translation>
    </message>
    <message>
        <source>How many subagents of one parent work at the same time.</source>
        <translation>同一父 Agent 下可同时工作的子 Agent 数。</translation>
    </message>
    <message>
        <source>How much a pointer tells of the content.</source>
        <translation>指针对内容介绍多少。</translation>
    </message>
    <message>
        <source>How requests are laid out for the provider's prompt cache.</source>
        <translation>如何为服务商的提示词缓存编排请求。</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>If off, only folders have one.</source>
        <translation>关闭时，只有文件夹有概览。</translation>
    </message>
    <message>
        <source>Import depth</source>
        <translation>导入深度</translation>
    </message>
    <message>
        <source>In seconds. Above the provider's usual one it gets the long one, at its price.</source>
        <translation>以秒计。超过服务商的常规有效期时，改用长有效期并按其价格计费。</translation>
    </message>
    <message>
        <source>In the home folder</source>
        <translation>主目录中</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Instruction files</source>
        <translation>指令文件</translation>
    </message>
    <message>
        <source>Instruction files in other folders, their imports, and rules for paths.</source>
        <translation>其他文件夹中的指令文件、它们的导入，以及针对路径的规则。</translation>
    </message>
    <message>
        <source>Instruction hierarchy</source>
        <translation>指令层级</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>压缩为</translation>
    </message>
    <message>
        <source>It differs as opencode does, and has no recall or background processes.</source>
        <translation>差异与 opencode 相同，此外没有 recall 和后台进程。</translation>
    </message>
    <message>
        <source>It has no managed policy, auto memory or shell, and a CLAUDE.local.md that git ignores is not an allowed file.</source>
        <translation>没有托管规范、自动记忆和 shell；被 git 忽略的 CLAUDE.local.md 不允许访问。</translation>
    </message>
    <message>
        <source>It has no memory or user profile, and another strategy takes the place of Hermes' --now.</source>
        <translation>没有记忆和用户画像；Hermes 的 --now 在这里以切换策略代替。</translation>
    </message>
    <message>
        <source>It has no shell or web tools, and neither has Explore.</source>
        <translation>没有 shell 和网络工具，Explore 也没有。</translation>
    </message>
    <message>
        <source>It has no shell, and Workset's own check for repeated calls.</source>
        <translation>没有 shell，重复调用的检测用的是 Workset 自己的。</translation>
    </message>
    <message>
        <source>It has one environment block, after your messages, and none ahead of the history.</source>
        <translation>只有一个环境块，位于你的消息之后，历史之前没有。</translation>
    </message>
    <message>
        <source>It is also compacted once fewer are free.</source>
        <translation>空闲 token 少于此值时也会压缩。</translation>
    </message>
    <message>
        <source>It is also compacted once the calls hold more tokens than this.</source>
        <translation>各次调用合计超过此 token 数时也会压缩。</translation>
    </message>
    <message>
        <source>It never uses OpenAI's compaction on the server.</source>
        <translation>从不使用 OpenAI 的服务端压缩。</translation>
    </message>
    <message>
        <source>It reads Cursor's rules as well as Claude Code's.</source>
        <translation>除 Claude Code 的规则外，也读取 Cursor 的规则。</translation>
    </message>
    <message>
        <source>It starts with an underscore.</source>
        <translation>以下划线开头。</translation>
    </message>
    <message>
        <source>JIT</source>
        <translation>即时检索</translation>
    </message>
    <message>
        <source>Keeps everything until the window is three quarters full, then puts a summary in place of the earlier calls.</source>
        <translation>保留全部内容，窗口用到四分之三时，用摘要取代先前的调用。</translation>
    </message>
    <message>
        <source>Kilo</source>
        <translation>Kilo</translation>
    </message>
    <message>
        <source>Kilo Code</source>
        <translation>Kilo Code</translation>
    </message>
    <message>
        <source>Known differences</source>
        <translation>已知差异</translation>
    </message>
    <message>
        <source>Latest calls kept</source>
        <translation>保留最近的调用</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>留下</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>有效期</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限额</translation>
    </message>
    <message>
        <source>Line numbers</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>信息行</translation>
    </message>
    <message>
        <source>Lines from read</source>
        <translation>read 的行数</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>文件清单</translation>
    </message>
    <message>
        <source>Loads every allowed file that fits, in this order.</source>
        <translation>按此顺序加载所有允许访问且放得下的文件。</translation>
    </message>
    <message>
        <source>Login app, 10 files</source>
        <translation>登录应用，10 个文件</translation>
    </message>
    <message>
        <source>Long name</source>
        <translation>长名称</translation>
    </message>
    <message>
        <source>Long results give way to claims with checked quotations.</source>
        <translation>长结果由论断取代，并附核实过的引文。</translation>
    </message>
    <message>
        <source>Long tasks</source>
        <translation>长任务</translation>
    </message>
    <message>
        <source>Longer output keeps half of this from each end.</source>
        <translation>更长的输出在首尾各保留此值的一半。</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>Loses nothing. Large and old results leave a pointer that describes them, and the progress file is recited.</source>
        <translation>不丢失任何内容。大结果和旧结果卸载后留下描述其内容的指针，并复述进度文件。</translation>
    </message>
    <message>
        <source>Many files define it.</source>
        <translation>许多文件都定义了它。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Masking</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>Megabytes in /tmp, where the terminal may write.</source>
        <translation>/tmp 的容量（MB），终端可在其中写入。</translation>
    </message>
    <message>
        <source>Mentioned name</source>
        <translation>被提到的名称</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Modelled on</source>
        <translation>仿照</translation>
    </message>
    <message>
        <source>Multiplies the budget while no whole file is in the window.</source>
        <translation>窗口中没有完整文件时，预算乘以此值。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Names that do not wait to be asked for. They may have wildcards.</source>
        <translation>无需请求即加载的名称，可含通配符。</translation>
    </message>
    <message>
        <source>Nested files</source>
        <translation>嵌套文件</translation>
    </message>
    <message>
        <source>No result is longer, whatever the model asks for.</source>
        <translation>无论模型如何要求，结果都不会更长。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Numbers the lines of the snippets.</source>
        <translation>给代码摘录加上行号。</translation>
    </message>
    <message>
        <source>Of each entry that was in use, after a compaction.</source>
        <translation>压缩后，每个在用条目最多放回多少。</translation>
    </message>
    <message>
        <source>Of the window, for the list of what can be loaded.</source>
        <translation>可加载条目的清单最多占窗口的比例。</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>提供的工具</translation>
    </message>
    <message>
        <source>Offers the index as a search tool beside grep, and the model chooses between them.</source>
        <translation>把索引作为搜索工具与 grep 一并提供，由模型选用。</translation>
    </message>
    <message>
        <source>Offload</source>
        <translation>卸载</translation>
    </message>
    <message>
        <source>Offloading, cards, an index and truncation need restore.</source>
        <translation>卸载、证据卡、索引和截断都需要 restore。</translation>
    </message>
    <message>
        <source>Old results are not pruned: the source never does that in a run of one prompt.</source>
        <translation>不清理旧结果：原版在只有一条提示的运行中也从不清理。</translation>
    </message>
    <message>
        <source>Old results leave a pointer, and can be restored.</source>
        <translation>旧结果移出后留下指针，可以恢复。</translation>
    </message>
    <message>
        <source>On arrival</source>
        <translation>到达即卸载</translation>
    </message>
    <message>
        <source>One cache mark follows the last message; Cline marks the last two.</source>
        <translation>只在最后一条消息后设一个缓存标记；Cline 标记最后两条。</translation>
    </message>
    <message>
        <source>One cache mark follows the last message; Hermes marks the last three.</source>
        <translation>只在最后一条消息后设一个缓存标记；Hermes 标记最后三条。</translation>
    </message>
    <message>
        <source>One name for all folders, the first that each folder has, or every one.</source>
        <translation>所有文件夹用同一个名称、各文件夹用各自的第一个，或全部采用。</translation>
    </message>
    <message>
        <source>One terminal and no file tools. Nothing is preloaded, and everything stays until the window is nearly full.</source>
        <translation>只有一个终端，没有文件工具。不预加载，所有内容一直保留到窗口将满。</translation>
    </message>
    <message>
        <source>Only the root's .clinerules file or AGENTS.md is loaded, not a folder of rules.</source>
        <translation>只加载根目录的 .clinerules 文件或 AGENTS.md，不加载规则文件夹。</translation>
    </message>
    <message>
        <source>Only the user's messages are searched for mentions.</source>
        <translation>只在用户的消息中查找被提到的名称。</translation>
    </message>
    <message>
        <source>OpenCode</source>
        <translation>OpenCode</translation>
    </message>
    <message>
        <source>OpenCode V1</source>
        <translation>OpenCode V1</translation>
    </message>
    <message>
        <source>OpenCode with a search of the index, and the time and open tabs after each of your messages.</source>
        <translation>在 OpenCode 的基础上增加索引搜索，并在你的每条消息后附上时间和打开的标签页。</translation>
    </message>
    <message>
        <source>OpenViking</source>
        <translation>OpenViking</translation>
    </message>
    <message>
        <source>Overviews of files</source>
        <translation>文件概览</translation>
    </message>
    <message>
        <source>Parent's share</source>
        <translation>上级占比</translation>
    </message>
    <message>
        <source>Paths from glob</source>
        <translation>glob 的路径数</translation>
    </message>
    <message>
        <source>Paths from the top of the workspace. Without a hierarchy, the first that exists is loaded.</source>
        <translation>相对于工作区根目录的路径。未启用层级时，加载第一个存在的文件。</translation>
    </message>
    <message>
        <source>Paths from there, if you allow files from outside. The first that exists is loaded.</source>
        <translation>相对于主目录的路径，须允许读取外部文件。加载第一个存在的文件。</translation>
    </message>
    <message>
        <source>Patterns for folders that are named and not entered.</source>
        <translation>匹配这些模式的文件夹只列名称，不进入。</translation>
    </message>
    <message>
        <source>Peak prices; the simulated cache is an upper bound</source>
        <translation>高峰时段价格；模拟的缓存命中是上限</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>规范</translation>
    </message>
    <message>
        <source>Preload</source>
        <translation>预加载</translation>
    </message>
    <message>
        <source>Preload the top overview</source>
        <translation>预加载顶层概览</translation>
    </message>
    <message>
        <source>Preloads AGENTS.md or CLAUDE.md and no tree, and summarises only when the window is full.</source>
        <translation>预加载 AGENTS.md 或 CLAUDE.md，不含目录树，窗口满了才生成摘要。</translation>
    </message>
    <message>
        <source>Preloads GEMINI.md and a tree of 200 entries, masks old results, and summarises at half of the window.</source>
        <translation>预加载 GEMINI.md 和 200 个条目的目录树，遮蔽旧结果，窗口用到一半时生成摘要。</translation>
    </message>
    <message>
        <source>Preloads an overview of the top folder. The model descends through abstracts and overviews, and loads full text last.</source>
        <translation>预加载顶层文件夹的概览。模型沿简介和概览逐层下钻，最后才加载全文。</translation>
    </message>
    <message>
        <source>Preloads instruction files and a catalogue. Rules, skills and tools enter when they are needed, and Explore searches apart.</source>
        <translation>预加载指令文件和能力目录。规则、技能和工具用到时才进入，Explore 在独立的窗口中搜索。</translation>
    </message>
    <message>
        <source>Preloads nothing, not even an instruction file. The model has glob, grep and read alone.</source>
        <translation>什么都不预加载，连指令文件也没有。模型只有 glob、grep 和 read。</translation>
    </message>
    <message>
        <source>Preloads only the instruction file. The model fetches what it needs, and old results leave a pointer behind.</source>
        <translation>只预加载指令文件。模型按需获取内容，旧结果卸载后留下指针。</translation>
    </message>
    <message>
        <source>Preloads the chain of AGENTS.md files, up to 32 KiB, and explores through the shell alone.</source>
        <translation>逐级预加载 AGENTS.md（最多 32 KiB），只通过 shell 探索。</translation>
    </message>
    <message>
        <source>Preloads the definitions that rank highest for the task. The model cannot search: it asks for files by name.</source>
        <translation>预加载针对任务排名最高的定义。模型不能搜索，只能按名称索取文件。</translation>
    </message>
    <message>
        <source>Preloads the instruction file and then every text file, in path order, as far as the window allows.</source>
        <translation>先预加载指令文件，再按路径顺序预加载所有文本文件，直到窗口放不下为止。</translation>
    </message>
    <message>
        <source>Preloads the ten chunks that best match the task, retrieved once before the first call. The model cannot search again.</source>
        <translation>首次调用前检索一次，预加载与任务最匹配的十个片段。模型不能再次搜索。</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>窗口压力</translation>
    </message>
    <message>
        <source>Prices are second-hand</source>
        <translation>价格来自二手资料</translation>
    </message>
    <message>
        <source>Prices derived from a reseller's; the window is unverified</source>
        <translation>价格由转售商的报价推算；窗口大小未经核实</translation>
    </message>
    <message>
        <source>Private name</source>
        <translation>私有名称</translation>
    </message>
    <message>
        <source>RAG</source>
        <translation>RAG</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>Reads each long source once into cards with a claim, a quote and its place, and carries only the cards.</source>
        <translation>每份长来源只读一次，整理成含论断、引文和出处的证据卡，此后只携带证据卡。</translation>
    </message>
    <message>
        <source>Recite every</source>
        <translation>复述间隔</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Repeats the progress file at the end of the window every so many calls.</source>
        <translation>每隔这么多次调用，在窗口末尾复述进度文件。</translation>
    </message>
    <message>
        <source>Repo map</source>
        <translation>仓库地图</translation>
    </message>
    <message>
        <source>Repo map weights</source>
        <translation>仓库地图权重</translation>
    </message>
    <message>
        <source>Research, long documents</source>
        <translation>资料调研，长文档</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果数</translation>
    </message>
    <message>
        <source>Results are in path order, not newest first, and a long one is paged, not saved to a file.</source>
        <translation>结果按路径排序，而非最新的在前；长结果分页返回，而不是存入文件。</translation>
    </message>
    <message>
        <source>Results kept</source>
        <translation>保留的结果数</translation>
    </message>
    <message>
        <source>Results leave at this age, whatever the budget.</source>
        <translation>结果经过这么多次调用后即移出，不论预算。</translation>
    </message>
    <message>
        <source>Results older than ten calls become short placeholders. What the model said and did stays.</source>
        <translation>超过十次调用的旧结果变成简短的占位符。模型说过的话和做过的操作都保留。</translation>
    </message>
    <message>
        <source>Results that the model has seen leave only once they add up to this many tokens.</source>
        <translation>模型看过的结果累计达到此 token 数，才一并移出。</translation>
    </message>
    <message>
        <source>Results with fewer tokens stay whole.</source>
        <translation>token 数少于此值的结果会完整保留。</translation>
    </message>
    <message>
        <source>Results with fewer tokens stay.</source>
        <translation>token 数少于此值的结果会保留。</translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation>检索</translation>
    </message>
    <message>
        <source>Retrieved chunks</source>
        <translation>检索的片段</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Rule folders</source>
        <translation>规则文件夹</translation>
    </message>
    <message>
        <source>Scratch space</source>
        <translation>临时空间</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search is offered from the first call, and ranks by words unless you set up embeddings.</source>
        <translation>从首次调用起就提供搜索；未配置嵌入时按关键词排序。</translation>
    </message>
    <message>
        <source>Search only</source>
        <translation>纯搜索</translation>
    </message>
    <message>
        <source>Seconds for an MCP server to answer a call.</source>
        <translation>MCP 服务器响应一次调用的秒数上限。</translation>
    </message>
    <message>
        <source>Seconds for an MCP server to start and list its tools.</source>
        <translation>MCP 服务器启动并列出工具的秒数上限。</translation>
    </message>
    <message>
        <source>Seconds that a call waits for its command, unless the model says.</source>
        <translation>模型未指定时，调用等待命令的秒数。</translation>
    </message>
    <message>
        <source>Seconds, whatever the model says.</source>
        <translation>秒数，不论模型如何指定。</translation>
    </message>
    <message>
        <source>Semantic</source>
        <translation>语义检索</translation>
    </message>
    <message>
        <source>Sends a breadth-first list of 200 paths with the task, and the time and open tabs after every message.</source>
        <translation>随任务发送按广度优先列出的 200 条路径，并在每条消息后附上时间和打开的标签页。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Share for the list</source>
        <translation>清单占比</translation>
    </message>
    <message>
        <source>Share kept</source>
        <translation>保留比例</translation>
    </message>
    <message>
        <source>Share of</source>
        <translation>比例基准</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Shell</translation>
    </message>
    <message>
        <source>Show the path taken</source>
        <translation>显示搜索路径</translation>
    </message>
    <message>
        <source>Shown in the list of strategies.</source>
        <translation>显示在策略列表中。</translation>
    </message>
    <message>
        <source>Shown in the window. Without one, the name is.</source>
        <translation>显示在界面中。留空则显示名称。</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Skills, tools, subagent types and policies: which are always loaded, and which must earn their place.</source>
        <translation>技能、工具、子 Agent 类型和规范：哪些始终加载，哪些用到时才进入。</translation>
    </message>
    <message>
        <source>Smallest result</source>
        <translation>最小结果</translation>
    </message>
    <message>
        <source>Stable prefix</source>
        <translation>稳定前缀</translation>
    </message>
    <message>
        <source>Stands in reports and traces, and names the file.</source>
        <translation>用于报告和轨迹，也用作文件名。</translation>
    </message>
    <message>
        <source>Start from notes</source>
        <translation>带笔记开始</translation>
    </message>
    <message>
        <source>Starting folders</source>
        <translation>起始文件夹数</translation>
    </message>
    <message>
        <source>Steady rounds</source>
        <translation>稳定轮数</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Subagent types</source>
        <translation>子 Agent 类型</translation>
    </message>
    <message>
        <source>Subagents</source>
        <translation>子 Agent</translation>
    </message>
    <message>
        <source>Such as .claude/rules. A rule with paths is loaded when one of them is touched.</source>
        <translation>例如 .claude/rules。带路径的规则在涉及其中某个路径时加载。</translation>
    </message>
    <message>
        <source>Summarise</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Takes the place of the built-in one. Subagents keep theirs.</source>
        <translation>取代内置提示词。子 Agent 仍用各自的。</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>Terminus 2</source>
        <translation>Terminus 2</translation>
    </message>
    <message>
        <source>The budget. If off, an eighth of the window, kept between 1,024 and 4,096.</source>
        <translation>预算。关闭时为窗口的八分之一，限制在 1,024 到 4,096 之间。</translation>
    </message>
    <message>
        <source>The chunks that search returns, unless the model asks for another number.</source>
        <translation>search 返回的片段数，除非模型另行指定。</translation>
    </message>
    <message>
        <source>The context and volatile tiers open the first message; Hermes has all three in the system prompt.</source>
        <translation>上下文层和易变层位于首条消息的开头；Hermes 把三层都放在系统提示词里。</translation>
    </message>
    <message>
        <source>The definitions that matter most, ranked by who refers to them.</source>
        <translation>最重要的定义，按引用关系排名。</translation>
    </message>
    <message>
        <source>The descent ends after this many rounds that change none of the best results.</source>
        <translation>最佳结果连续这么多轮不变，下钻即结束。</translation>
    </message>
    <message>
        <source>The earlier calls give way to an index or a summary.</source>
        <translation>用索引或摘要取代先前的调用。</translation>
    </message>
    <message>
        <source>The entries that a search of the catalogue gives.</source>
        <translation>搜索能力目录时返回的条目数。</translation>
    </message>
    <message>
        <source>The environment block has no terminals, recently modified files or plan mode, and its time is in UTC.</source>
        <translation>环境块不含终端、最近修改的文件和计划模式，时间使用 UTC。</translation>
    </message>
    <message>
        <source>The environment follows the instructions and has no recent commits; Claude Code has it in the system prompt.</source>
        <translation>环境信息排在指令之后，且不含近期提交；Claude Code 把它放在系统提示词里。</translation>
    </message>
    <message>
        <source>The file that refers to it is whole in the window.</source>
        <translation>引用它的文件完整位于窗口中。</translation>
    </message>
    <message>
        <source>The first request has the overview of the whole workspace.</source>
        <translation>首个请求带有整个工作区的概览。</translation>
    </message>
    <message>
        <source>The harness whose bet it makes.</source>
        <translation>它沿用了哪个框架的思路。</translation>
    </message>
    <message>
        <source>The heading over a preset in that list. Your own are under Yours.</source>
        <translation>预设在该列表中所属的标题。你自己的策略列在“自定义”下。</translation>
    </message>
    <message>
        <source>The height of the screen.</source>
        <translation>屏幕高度。</translation>
    </message>
    <message>
        <source>The index's best matches for the task, fetched once before the first call.</source>
        <translation>索引中与任务最匹配的内容，首次调用前获取一次。</translation>
    </message>
    <message>
        <source>The input that one subagent's calls may process.</source>
        <translation>单个子 Agent 的调用最多可处理的输入。</translation>
    </message>
    <message>
        <source>The instructions come before the tree and the date, and the home folder's file is not in the system prompt.</source>
        <translation>指令排在目录树和日期之前，主目录中的文件也不在系统提示词里。</translation>
    </message>
    <message>
        <source>The latest, which are not cleared.</source>
        <translation>最近的这些结果不会被清除。</translation>
    </message>
    <message>
        <source>The level between the abstract and the full text.</source>
        <translation>介于简介和全文之间的一层。</translation>
    </message>
    <message>
        <source>The matches that a search returns.</source>
        <translation>一次搜索返回的匹配数。</translation>
    </message>
    <message>
        <source>The model may read files, where the classic form answers in one call.</source>
        <translation>模型可以读取文件，而经典做法只用一次调用作答。</translation>
    </message>
    <message>
        <source>The model reads a file with a tool, where Aider asks the user to add it. A file that is whole in the window counts as a chat file.</source>
        <translation>模型用工具读取文件，而 Aider 是请用户添加。完整位于窗口中的文件视为对话文件。</translation>
    </message>
    <message>
        <source>The most chunks that a file may give to one retrieval.</source>
        <translation>一次检索中，同一文件最多贡献的片段数。</translation>
    </message>
    <message>
        <source>The most that a result may keep.</source>
        <translation>单个结果最多保留多少。</translation>
    </message>
    <message>
        <source>The most that one subagent may make.</source>
        <translation>单个子 Agent 最多可发起的次数。</translation>
    </message>
    <message>
        <source>The most that those calls may hold, of the size that sets it off. If off, a third.</source>
        <translation>保留的调用最多占压缩阈值的多大比例。关闭时为三分之一。</translation>
    </message>
    <message>
        <source>The path taken is reported, which the source promises and leaves empty (tiers.shows_path).</source>
        <translation>会报告搜索路径，原版虽有此承诺却留空（tiers.shows_path）。</translation>
    </message>
    <message>
        <source>The progress file comes back.</source>
        <translation>重新放回进度文件。</translation>
    </message>
    <message>
        <source>The provider's own</source>
        <translation>服务商自带</translation>
    </message>
    <message>
        <source>The result tells the model through which folders the search went.</source>
        <translation>在结果中告诉模型搜索经过了哪些文件夹。</translation>
    </message>
    <message>
        <source>The room for a request, or the window with its reserve for output.</source>
        <translation>请求可用的空间，或含输出预留的整个窗口。</translation>
    </message>
    <message>
        <source>The same limit, in tokens.</source>
        <translation>同一上限，以 token 计。</translation>
    </message>
    <message>
        <source>The search ends within this share of the budget, above or below.</source>
        <translation>与预算的偏差在此比例以内时，搜索即结束。</translation>
    </message>
    <message>
        <source>The share from which the history is compacted.</source>
        <translation>达到此比例时压缩历史。</translation>
    </message>
    <message>
        <source>The share of a score that comes from the folder above.</source>
        <translation>得分中来自上级文件夹的比例。</translation>
    </message>
    <message>
        <source>The share of the budget to get back to. Larger batches break the cache less often.</source>
        <translation>要降回到预算的多大比例。每批卸载得越多，缓存失效越少。</translation>
    </message>
    <message>
        <source>The share of the window from which its usage is told.</source>
        <translation>窗口用到此比例后，开始告知用量。</translation>
    </message>
    <message>
        <source>The shell cannot write, so there is no patch tool.</source>
        <translation>shell 不能写入，因此没有补丁工具。</translation>
    </message>
    <message>
        <source>The shortest level.</source>
        <translation>最短的一层。</translation>
    </message>
    <message>
        <source>The size of the index or summary.</source>
        <translation>索引或摘要的大小。</translation>
    </message>
    <message>
        <source>The system prompt, unless you write your own below.</source>
        <translation>用作系统提示词，除非你在下方自行编写。</translation>
    </message>
    <message>
        <source>The terminal is a tool. Terminus reads keystrokes from a JSON reply, and wants completion claimed twice.</source>
        <translation>终端是一个工具。Terminus 从 JSON 回复中读取按键，并要求两次确认完成。</translation>
    </message>
    <message>
        <source>The tokens of input from which old results are cleared.</source>
        <translation>输入达到此 token 数后，清除旧结果。</translation>
    </message>
    <message>
        <source>The tokens of input from which the provider compacts.</source>
        <translation>输入达到此 token 数后，由服务商压缩。</translation>
    </message>
    <message>
        <source>The tokens that results may add up to.</source>
        <translation>结果合计最多占多少 token。</translation>
    </message>
    <message>
        <source>The user's message has the name.</source>
        <translation>用户的消息中含有该名称。</translation>
    </message>
    <message>
        <source>The width of the screen. Output is not wrapped to it.</source>
        <translation>屏幕宽度。输出不会按此折行。</translation>
    </message>
    <message>
        <source>The workspace is read-only, with no network and no git history.</source>
        <translation>工作区只读，没有网络，也没有 git 历史。</translation>
    </message>
    <message>
        <source>The workspace's paths, breadth first.</source>
        <translation>工作区中的路径，广度优先。</translation>
    </message>
    <message>
        <source>Their results stay whole. With 0, the model sees only the cards.</source>
        <translation>这些调用的结果会完整保留。设为 0 时，模型只能看到证据卡。</translation>
    </message>
    <message>
        <source>Their results stay.</source>
        <translation>这些调用的结果会保留。</translation>
    </message>
    <message>
        <source>There are grammars for eight languages, and the history is not summarised.</source>
        <translation>有八种语言的语法；不为历史生成摘要。</translation>
    </message>
    <message>
        <source>They are ranked by BM25, not by vectors or a reranker.</source>
        <translation>按 BM25 排序，不用向量或重排模型。</translation>
    </message>
    <message>
        <source>They stay, if they are small enough.</source>
        <translation>只要足够小，就会保留。</translation>
    </message>
    <message>
        <source>Tiered</source>
        <translation>分层</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>分层</translation>
    </message>
    <message>
        <source>Time to answer</source>
        <translation>响应时限</translation>
    </message>
    <message>
        <source>Time to start</source>
        <translation>启动时限</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Token budget</source>
        <translation>token 预算</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>token 数</translation>
    </message>
    <message>
        <source>Tokens are counted in full, not from a sample, and the ranking repeats exactly.</source>
        <translation>token 全量计数而非抽样，排名可精确复现。</translation>
    </message>
    <message>
        <source>Tokens in a report</source>
        <translation>报告 token 数</translation>
    </message>
    <message>
        <source>Tokens kept</source>
        <translation>保留 token 数</translation>
    </message>
    <message>
        <source>Tokens of cards</source>
        <translation>证据卡 token 数</translation>
    </message>
    <message>
        <source>Tokens that return</source>
        <translation>放回的 token 数</translation>
    </message>
    <message>
        <source>Tokens that return in all</source>
        <translation>放回的 token 总数</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Truncate</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>Unless the model asks for another number.</source>
        <translation>除非模型另行指定数量。</translation>
    </message>
    <message>
        <source>Usage from</source>
        <translation>用量显示阈值</translation>
    </message>
    <message>
        <source>Usual wait</source>
        <translation>默认等待</translation>
    </message>
    <message>
        <source>Web shop, 200 files</source>
        <translation>网上商店，200 个文件</translation>
    </message>
    <message>
        <source>What a reference's weight is multiplied by.</source>
        <translation>引用的权重所乘的系数。</translation>
    </message>
    <message>
        <source>What has been sent stays as it was sent until a compaction.</source>
        <translation>已发送的内容保持原样，直到压缩。</translation>
    </message>
    <message>
        <source>What is in the window before the model has asked for anything.</source>
        <translation>模型提出任何请求之前，窗口中就有的内容。</translation>
    </message>
    <message>
        <source>What is remembered outside the window, with the notes tool.</source>
        <translation>借助 notes 工具记在窗口之外的内容。</translation>
    </message>
    <message>
        <source>What leaves the window as it fills. With all of these off, results stay until nothing more fits.</source>
        <translation>窗口渐满时移出什么。全部关闭时，结果一直保留到放不下为止。</translation>
    </message>
    <message>
        <source>What one call may return. A small window lowers them further.</source>
        <translation>单次调用最多返回多少。窗口较小时会进一步降低。</translation>
    </message>
    <message>
        <source>What stands for the result.</source>
        <translation>用什么代替结果。</translation>
    </message>
    <message>
        <source>What the block tells.</source>
        <translation>环境块包含哪些信息。</translation>
    </message>
    <message>
        <source>What the model can ask for. Each definition is paid for in every request.</source>
        <translation>模型可以请求什么。每个工具定义在每个请求中都要计费。</translation>
    </message>
    <message>
        <source>When deferred tools and those of MCP servers do.</source>
        <translation>延迟加载的工具和 MCP 服务器的工具何时进入窗口。</translation>
    </message>
    <message>
        <source>When the block is made again.</source>
        <translation>何时重新生成环境块。</translation>
    </message>
    <message>
        <source>When the bodies of SKILL.md files enter the window.</source>
        <translation>SKILL.md 的正文何时进入窗口。</translation>
    </message>
    <message>
        <source>When the list is made again.</source>
        <translation>何时重新生成清单。</translation>
    </message>
    <message>
        <source>When the map is ranked again.</source>
        <translation>何时重新为地图排名。</translation>
    </message>
    <message>
        <source>When their descriptions do.</source>
        <translation>其描述何时进入窗口。</translation>
    </message>
    <message>
        <source>When their text does.</source>
        <translation>其正文何时进入窗口。</translation>
    </message>
    <message>
        <source>Which names</source>
        <translation>采用哪些名称</translation>
    </message>
    <message>
        <source>Whole files</source>
        <translation>完整文件</translation>
    </message>
    <message>
        <source>Whole paths, or an indented tree.</source>
        <translation>完整路径，或缩进的目录树。</translation>
    </message>
    <message>
        <source>Whose results become cards.</source>
        <translation>哪些工具的结果会整理成证据卡。</translation>
    </message>
    <message>
        <source>With “by share”, a kind is always loaded while all of it fits this share of the window.</source>
        <translation>选择“按比例”时，某类条目的总量只要不超过窗口的这一比例，就始终加载。</translation>
    </message>
    <message>
        <source>Without an embeddings endpoint, chunks are ranked by words.</source>
        <translation>没有嵌入端点时，片段按关键词排序。</translation>
    </message>
    <message>
        <source>Without an embeddings endpoint, it is always lexical.</source>
        <translation>没有嵌入端点时，总是按词法排序。</translation>
    </message>
    <message>
        <source>Your own prompt</source>
        <translation>自定义提示词</translation>
    </message>
    <message>
        <source>classic retrieval-augmented generation</source>
        <translation>经典的检索增强生成</translation>
    </message>
    <message>
        <source>the textbook agent</source>
        <translation>教科书式的 Agent</translation>
    </message>
    <message>
        <source>“explorer”, or a model on the run's endpoint. If empty, the run's model.</source>
        <translation>“explorer”，或本次运行所用端点上的模型。留空则沿用本次运行的模型。</translation>
    </message>
</context>
<context>
    <name>Workset</name>
    <message>
        <source> (%1 failed)</source>
        <translation>（%1 个失败）</translation>
    </message>
    <message>
        <source> (%1 tokens, %2)</source>
        <translation>（%1 token，%2）</translation>
    </message>
    <message>
        <source> [never in any window]</source>
        <translation> [从未进入任何窗口]</translation>
    </message>
    <message>
        <source> [no such file]</source>
        <translation> [文件不存在]</translation>
    </message>
    <message>
        <source> calls</source>
        <translation> 次调用</translation>
    </message>
    <message>
        <source> h</source>
        <translation> 小时</translation>
    </message>
    <message numerus="yes">
        <source> … %Ln more character(s)</source>
        <translation><numerusform> … 还有 %Ln 个字符</numerusform></translation>
    </message>
    <message>
        <source>"%1" is not a file in the session's folder.</source>
        <translation>“%1”不是会话文件夹中的文件。</translation>
    </message>
    <message>
        <source>"time" is neither ISO 8601 nor seconds since 1970, ignored</source>
        <translation>"time" 既不是 ISO 8601 时间，也不是自 1970 年起的秒数，已忽略</translation>
    </message>
    <message>
        <source>"usage" has no count that is known, so it is simulated</source>
        <translation>"usage" 中没有可识别的计数，改用模拟值</translation>
    </message>
    <message>
        <source>$ COMMAND</source>
        <translation>$ 命令</translation>
    </message>
    <message>
        <source>$ per million in / out</source>
        <translation>输入/输出（$/百万）</translation>
    </message>
    <message>
        <source>%1
%2
%3
Why: %4
Input saved so far: %5
These sizes leave out the few tokens that frame a message, which the working set includes.</source>
        <translation>%1
%2
%3
原因：%4
目前节省的输入：%5
这些大小不含消息的少量格式开销，工作集中的数字则包含。</translation>
    </message>
    <message>
        <source>%1
%2: lines %3</source>
        <translation>%1
%2：第 %3 行</translation>
    </message>
    <message>
        <source>%1 %2/%3</source>
        <translation>%1 %2/%3</translation>
    </message>
    <message>
        <source>%1 (%2 lost)</source>
        <translation>%1（损失 %2）</translation>
    </message>
    <message>
        <source>%1 (%2 such records)</source>
        <translation>%1（此类记录共 %2 条）</translation>
    </message>
    <message>
        <source>%1 (%2 tokens)</source>
        <translation>%1（%2 token）</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2) %3 at call %4 (%5 → %6 tokens) and was read back %Ln time(s).</source>
        <translation><numerusform>%1（%2）于调用 %4 %3（%5 → %6 token），回读 %Ln 次。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %Ln more warning(s))</source>
        <translation><numerusform>%1（另有 %Ln 条警告）</numerusform></translation>
    </message>
    <message>
        <source>%1 (by %2)</source>
        <translation>%1（领先 %2）</translation>
    </message>
    <message>
        <source>%1 (hit rate %2)</source>
        <translation>%1（命中率 %2）</translation>
    </message>
    <message>
        <source>%1 (not on offer)</source>
        <translation>%1（服务商不提供）</translation>
    </message>
    <message>
        <source>%1 (tokens, %2)</source>
        <translation>%1（token，%2）</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>%1 At that size the best is %2, with %3; the worst is %4, with %5.</source>
        <translation>%1 在该规模下，最好的是%3，为 %2；最差的是%5，为 %4。</translation>
    </message>
    <message>
        <source>%1 At that size the other series are level, at %2.</source>
        <translation>%1 在该规模下，其他系列持平，均为 %2。</translation>
    </message>
    <message>
        <source>%1 Every call comes out exactly as it ran.</source>
        <translation>%1 每次调用的结果都与原来完全一致。</translation>
    </message>
    <message>
        <source>%1 Personal lines: %2.</source>
        <translation>%1 个人信息行：%2。</translation>
    </message>
    <message>
        <source>%1 Put the key in an environment variable instead.</source>
        <translation>%1 请改把密钥放在环境变量中。</translation>
    </message>
    <message>
        <source>%1 The run goes on in memory, and is saved when it can be.</source>
        <translation>%1 运行将在内存中继续，一旦可以保存就会保存。</translation>
    </message>
    <message>
        <source>%1 The run goes on in memory; use Save Trace As to keep it.</source>
        <translation>%1 运行将在内存中继续；如需保留，请使用“轨迹另存为”。</translation>
    </message>
    <message>
        <source>%1 Trying again in %2.</source>
        <translation>%1 将在 %2 后重试。</translation>
    </message>
    <message>
        <source>%1 a day</source>
        <translation>每天 %1 个</translation>
    </message>
    <message>
        <source>%1 adjusted</source>
        <translation>%1（已调整）</translation>
    </message>
    <message>
        <source>%1 against %2. The arrow keys move among the points.</source>
        <translation>纵轴：%1；横轴：%2。用方向键在各点之间移动。</translation>
    </message>
    <message>
        <source>%1 against tokens admitted</source>
        <translation>%1与 token 准入量</translation>
    </message>
    <message>
        <source>%1 already has the name %2</source>
        <translation>%1 已占用名称 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation><numerusform>%1 及另外 %Ln 个</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln other(s)</source>
        <translation><numerusform>%1 及另外 %Ln 个</numerusform></translation>
    </message>
    <message>
        <source>%1 answered with a redirect, which is never followed</source>
        <translation>%1 返回了重定向，而 Workset 从不跟随重定向</translation>
    </message>
    <message>
        <source>%1 at $%2</source>
        <translation>%1 价格 $%2</translation>
    </message>
    <message>
        <source>%1 by kind, %2</source>
        <translation>%1：按类别（%2）</translation>
    </message>
    <message>
        <source>%1 cached tokens were lost, %2, because something among them was replaced.</source>
        <translation>因部分内容被替换，损失了 %1 个已缓存的 token（%2）。</translation>
    </message>
    <message>
        <source>%1 can no longer be read (skipped: %2).</source>
        <translation>%1 已无法读取（已跳过：%2）。</translation>
    </message>
    <message>
        <source>%1 cheaper than keeping everything, %2</source>
        <translation>比全部保留省 %1（%2）</translation>
    </message>
    <message>
        <source>%1 could not be reached</source>
        <translation>无法连接 %1</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>%1 dearer than keeping everything, %2</source>
        <translation>比全部保留贵 %1（%2）</translation>
    </message>
    <message>
        <source>%1 denied access</source>
        <translation>%1 拒绝访问</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 未及时响应。</translation>
    </message>
    <message>
        <source>%1 did not answer with one vector for each text. Check that it serves embeddings.</source>
        <translation>%1 没有为每段文本各返回一个向量。请确认它提供嵌入服务。</translation>
    </message>
    <message>
        <source>%1 did not answer, so it wins nothing. %2</source>
        <translation>%1 没有给出答案，因此不参与评比。%2</translation>
    </message>
    <message>
        <source>%1 does not know the model "%2"</source>
        <translation>%1 上没有模型“%2”</translation>
    </message>
    <message>
        <source>%1 ended without a report</source>
        <translation>%1 结束时没有报告</translation>
    </message>
    <message>
        <source>%1 exists and is not a .%2 file, so it was left alone.</source>
        <translation>%1 已存在且不是 .%2 文件，因此未改动。</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message numerus="yes">
        <source>%1 failed (%2). It made %Ln call(s) and read %3 tokens.</source>
        <translation><numerusform>%1 失败（%2）。它发起了 %Ln 次调用，读取 %3 token。</numerusform></translation>
    </message>
    <message>
        <source>%1 gave an answer that makes no sense.</source>
        <translation>%1 的响应无法解析。</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 handed back</source>
        <translation>%1 交回</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln line(s), so that range is not in it.</source>
        <translation><numerusform>%1 只有 %Ln 行，不含该范围。</numerusform></translation>
    </message>
    <message>
        <source>%1 has become shorter, and now holds %2 of its %3 calls.</source>
        <translation>%1 变短了，原有的 %3 次调用现在只剩 %2 次。</translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation>%1 已改变</translation>
    </message>
    <message>
        <source>%1 has changed since, and this no longer matches it</source>
        <translation>%1 此后已改变，与这里的内容不再一致</translation>
    </message>
    <message>
        <source>%1 has no call that succeeded.</source>
        <translation>%1 中没有成功的调用。</translation>
    </message>
    <message>
        <source>%1 has no catalogue, so it sends none of this. This is what %2 would have.</source>
        <translation>“%1”没有能力目录，不会发送这些内容。这里显示的是“%2”下的情况。</translation>
    </message>
    <message>
        <source>%1 has no catalogue, so no MCP server starts. Try --strategy hybrid.</source>
        <translation>%1 没有能力目录，因此不会启动 MCP 服务器。可试试 --strategy hybrid。</translation>
    </message>
    <message>
        <source>%1 has no commit %2.</source>
        <translation>%1 中没有提交 %2。</translation>
    </message>
    <message>
        <source>%1 has no files to map.</source>
        <translation>%1 中没有可生成地图的文件。</translation>
    </message>
    <message>
        <source>%1 has no folder %2.</source>
        <translation>%1 中没有文件夹 %2。</translation>
    </message>
    <message>
        <source>%1 has no list of messages.</source>
        <translation>%1 中没有消息列表。</translation>
    </message>
    <message>
        <source>%1 has no session "%2". Its newest are: %3.</source>
        <translation>%1 中没有会话“%2”。最新的会话有：%3。</translation>
    </message>
    <message>
        <source>%1 has no text file to model others on.</source>
        <translation>%1 中没有可供仿写的文本文件。</translation>
    </message>
    <message>
        <source>%1 has no use for “%2”.</source>
        <translation>%1 用不上“%2”。</translation>
    </message>
    <message>
        <source>%1 has no use for “%2”. Put text with spaces in double quotes.</source>
        <translation>%1 用不上“%2”。含空格的文本请加双引号。</translation>
    </message>
    <message>
        <source>%1 holds more than one git repository.</source>
        <translation>%1 中有多个 git 仓库。</translation>
    </message>
    <message>
        <source>%1 holds no session.</source>
        <translation>%1 中没有会话。</translation>
    </message>
    <message>
        <source>%1 holds no task. Each line must be one JSON object with id, repo, commit, task and gold.</source>
        <translation>%1 中没有任务。每行必须是一个含 id、repo、commit、task 和 gold 的 JSON 对象。</translation>
    </message>
    <message>
        <source>%1 holds no text file that may be read (skipped: %2).</source>
        <translation>%1 中没有允许读取的文本文件（已跳过：%2）。</translation>
    </message>
    <message>
        <source>%1 imports it again, in a cycle</source>
        <translation>%1 再次导入它，形成循环</translation>
    </message>
    <message>
        <source>%1 is a binary file, not text.</source>
        <translation>%1 是二进制文件，不是文本。</translation>
    </message>
    <message>
        <source>%1 is a binary file.</source>
        <translation>%1 是二进制文件。</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder. Choose the folder that holds it.</source>
        <translation>%1 是文件，不是文件夹。请选择它所在的文件夹。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>%1 is a folder. Name a file to write.</source>
        <translation>%1 是文件夹。请指定要写入的文件。</translation>
    </message>
    <message>
        <source>%1 is above the most allowed, %2</source>
        <translation>%1 高于允许的最大值 %2</translation>
    </message>
    <message>
        <source>%1 is below the least allowed, %2</source>
        <translation>%1 低于允许的最小值 %2</translation>
    </message>
    <message>
        <source>%1 is cheapest at %2 files.</source>
        <translation>%2 个文件时，%1 最便宜。</translation>
    </message>
    <message>
        <source>%1 is cheapest at every size from %2 to %3 files.</source>
        <translation>从 %2 到 %3 个文件，各规模下都是 %1 最便宜。</translation>
    </message>
    <message>
        <source>%1 is cut from %2 to %3 bytes by the strategy's cap</source>
        <translation>受策略上限所限，%1 从 %2 字节截短到 %3 字节</translation>
    </message>
    <message>
        <source>%1 is empty, so it is not a Workset trace.</source>
        <translation>%1 是空文件，不是 Workset 轨迹。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空文件。</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 已不存在</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 超过了 %2 的大小上限。</translation>
    </message>
    <message>
        <source>%1 is limiting the rate of requests</source>
        <translation>%1 正在限流</translation>
    </message>
    <message>
        <source>%1 is missing: %2</source>
        <translation>缺少 %1：%2</translation>
    </message>
    <message>
        <source>%1 is named for two exports.</source>
        <translation>两项导出都指定了 %1。</translation>
    </message>
    <message>
        <source>%1 is neither a Workset trace nor a log that Workset knows. It reads Claude Code, Codex, Gemini CLI, OpenCode, Cline and mini-swe-agent logs, HAR files, a request body, and JSON Lines of {"endpoint", "request"}.</source>
        <translation>%1 既不是 Workset 轨迹，也不是 Workset 能识别的日志。支持的格式：Claude Code、Codex、Gemini CLI、OpenCode、Cline 和 mini-swe-agent 的日志，HAR 文件，请求体，以及由 {"endpoint", "request"} 组成的 JSON Lines。</translation>
    </message>
    <message>
        <source>%1 is no longer an ordinary file in the workspace.</source>
        <translation>%1 已不再是工作区中的普通文件。</translation>
    </message>
    <message>
        <source>%1 is not a Workset trace, or its header is damaged.</source>
        <translation>%1 不是 Workset 轨迹，或其文件头已损坏。</translation>
    </message>
    <message>
        <source>%1 is not a file of that commit.</source>
        <translation>该提交中没有文件 %1。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>%1 is not among the workspace's allowed files.</source>
        <translation>%1 不在工作区允许访问的文件之列。</translation>
    </message>
    <message>
        <source>%1 is overloaded or has failed</source>
        <translation>%1 过载或出现故障</translation>
    </message>
    <message>
        <source>%1 is the source of this export, so it was left alone. Choose another name.</source>
        <translation>%1 是此次导出的来源，因此未改动。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 is too large to copy. Exclude it.</source>
        <translation>%1 太大，无法复制。请将其排除。</translation>
    </message>
    <message>
        <source>%1 leaves out the start of its requests, which is taken to be the same for everyone. Record through the proxy to know.</source>
        <translation>%1 未记录请求的开头部分，这里假定它对所有人都相同。要确认，请通过代理录制。</translation>
    </message>
    <message>
        <source>%1 line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>损失 %1</translation>
    </message>
    <message>
        <source>%1 lost, %2 extra</source>
        <translation>损失 %1，多花 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 made %Ln call(s) and read %2 tokens. The trace holds no report.</source>
        <translation><numerusform>%1 发起了 %Ln 次调用，读取 %2 token。轨迹中没有报告。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 made %Ln call(s), read %2 tokens and handed back %3.</source>
        <translation><numerusform>%1 发起了 %Ln 次调用，读取 %2 token，交回 %3。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 made only %Ln call(s).</source>
        <translation><numerusform>%1 只发起了 %Ln 次调用。</numerusform></translation>
    </message>
    <message>
        <source>%1 makes no run until its estimated cost is agreed to.</source>
        <translation>估算成本获得同意之前，%1 不会运行。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 named no file, unlike others, so it wins nothing.</source>
        <translation>其他运行指出了文件，%1 却没有，因此不参与评比。</translation>
    </message>
    <message>
        <source>%1 names no commit of this repository.</source>
        <translation>%1 不是此仓库中的提交。</translation>
    </message>
    <message>
        <source>%1 not understood</source>
        <translation>%1 个无法识别</translation>
    </message>
    <message>
        <source>%1 now holds a private key.</source>
        <translation>%1 现在含有私钥。</translation>
    </message>
    <message>
        <source>%1 now holds another run. Open it again.</source>
        <translation>%1 中现在是另一次运行。请重新打开。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 chunks have vectors from %3 at %4</source>
        <translation>%2 个片段中有 %1 个已有向量，来自 %4 上的 %3</translation>
    </message>
    <message>
        <source>%1 of %2 dates</source>
        <translation>%2 个日期中的 %1 个</translation>
    </message>
    <message>
        <source>%1 of %2 entries, breadth first</source>
        <translation>%2 个条目中的 %1 个，广度优先</translation>
    </message>
    <message>
        <source>%1 of %2 files in %3 tokens (counted).</source>
        <translation>%2 个文件中的 %1 个，共 %3 token（计数）。</translation>
    </message>
    <message>
        <source>%1 of %2 negations</source>
        <translation>%2 处否定中的 %1 处</translation>
    </message>
    <message>
        <source>%1 of %2 numbers</source>
        <translation>%2 个数字中的 %1 个</translation>
    </message>
    <message>
        <source>%1 of %2 paths</source>
        <translation>%2 条路径中的 %1 条</translation>
    </message>
    <message>
        <source>%1 of %2 quotes</source>
        <translation>%2 段引文中的 %1 段</translation>
    </message>
    <message>
        <source>%1 of %2 requirements</source>
        <translation>%2 项要求中的 %1 项</translation>
    </message>
    <message>
        <source>%1 of %2 runs did not name the kept file first.</source>
        <translation>%2 次运行中有 %1 次没有首先指出所保留的文件。</translation>
    </message>
    <message>
        <source>%1 of %2 times among %3 tokens</source>
        <translation>文本为 %3 token 时，%2 次中召回 %1 次</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 / %2 · %3</translation>
    </message>
    <message>
        <source>%1 of %2, newest first</source>
        <translation>%1 / %2，最新的在前</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln call(s) shown</source>
        <translation><numerusform>显示 %1 / %Ln 次调用</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln file(s) in the window</source>
        <translation><numerusform>%1 / %Ln 个文件在窗口中</numerusform></translation>
    </message>
    <message>
        <source>%1 of all input so far came from the cache</source>
        <translation>至今全部输入的 %1 来自缓存</translation>
    </message>
    <message>
        <source>%1 of the input was already cached</source>
        <translation>%1 的输入已在缓存中</translation>
    </message>
    <message>
        <source>%1 of the input was read from the cache (%2), and at least %3 must be.</source>
        <translation>%1 的输入读自缓存（%2），要求至少 %3。</translation>
    </message>
    <message>
        <source>%1 of the main agent, %2 of subagents, %3 on the side</source>
        <translation>主 Agent %1 次，子 Agent %2 次，旁路 %3 次</translation>
    </message>
    <message>
        <source>%1 of the window · %3 · profile %2 · %4 %5</source>
        <translation>占窗口 %1 · %3 · 档案 %2 · %4 %5</translation>
    </message>
    <message>
        <source>%1 of them framing</source>
        <translation>其中格式开销 %1</translation>
    </message>
    <message>
        <source>%1 on %2 files</source>
        <translation>%1，%2 个文件</translation>
    </message>
    <message>
        <source>%1 on %2 files: %3</source>
        <translation>%1，%2 个文件：%3</translation>
    </message>
    <message>
        <source>%1 only lists Cline's sessions. Open sessions.db, or a session's file in ~/.cline/data/sessions.</source>
        <translation>%1 只是 Cline 的会话列表。请打开 sessions.db，或 ~/.cline/data/sessions 中某个会话的文件。</translation>
    </message>
    <message>
        <source>%1 other than model calls</source>
        <translation>%1 个不是模型调用</translation>
    </message>
    <message>
        <source>%1 put a right file first in %2% of the scored tasks.</source>
        <translation>在 %2% 的已评分任务中，%1 把正确的文件排在首位。</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>%1 读取</translation>
    </message>
    <message>
        <source>%1 read · %2 written · %3 fresh</source>
        <translation>读取 %1 · 写入 %2 · 未缓存 %3</translation>
    </message>
    <message>
        <source>%1 recorded</source>
        <translation>%1 个已录制</translation>
    </message>
    <message>
        <source>%1 refused</source>
        <translation>%1 个被拒绝</translation>
    </message>
    <message>
        <source>%1 refused the key</source>
        <translation>%1 拒绝了密钥</translation>
    </message>
    <message>
        <source>%1 refused the request</source>
        <translation>%1 拒绝了请求</translation>
    </message>
    <message>
        <source>%1 reused, cached by another branch or agent</source>
        <translation>复用了 %1，由其他分支或 Agent 缓存</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 saved</source>
        <translation>节省 %1</translation>
    </message>
    <message>
        <source>%1 saved so far</source>
        <translation>目前已节省 %1</translation>
    </message>
    <message>
        <source>%1 saved, and %2 cheaper (simulated)</source>
        <translation>节省 %1，且便宜 %2（模拟）</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved, at the price of %Ln extra call(s)</source>
        <translation><numerusform>节省 %1，代价是多 %Ln 次调用</numerusform></translation>
    </message>
    <message>
        <source>%1 saved, but %2 dearer (simulated)</source>
        <translation>节省 %1，但贵 %2（模拟）</translation>
    </message>
    <message>
        <source>%1 serves nothing at that address</source>
        <translation>%1 在该地址上没有服务</translation>
    </message>
    <message>
        <source>%1 stopped unexpectedly.</source>
        <translation>%1 意外停止。</translation>
    </message>
    <message>
        <source>%1 takes numbers from %2 to %3, not “%4”.</source>
        <translation>%1 的取值范围是 %2 到 %3，不能是“%4”。</translation>
    </message>
    <message>
        <source>%1 takes over between %2 and %3 files.</source>
        <translation>在 %2 到 %3 个文件之间，%1 反超。</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 token</translation>
    </message>
    <message>
        <source>%1 tokens a call</source>
        <translation>每次调用 %1 token</translation>
    </message>
    <message>
        <source>%1 tokens in the window (%2)</source>
        <translation>窗口中有 %1 token（%2）</translation>
    </message>
    <message>
        <source>%1 tokens of input were not sent, %2, against keeping everything. What was read back has been taken off; the extra calls have not.</source>
        <translation>与全部保留相比，少发送了 %1 token 的输入（%2）。已扣除回读的内容，未扣除额外调用。</translation>
    </message>
    <message>
        <source>%1 tokens that the provider reported beyond the blocks' own.</source>
        <translation>服务商上报的数量比各块之和多出 %1 token。</translation>
    </message>
    <message numerus="yes">
        <source>%1 tokens · %Ln block(s) · %2</source>
        <translation><numerusform>%1 token · %Ln 个块 · %2</numerusform></translation>
    </message>
    <message>
        <source>%1 tokens, %2</source>
        <translation>%1 token（%2）</translation>
    </message>
    <message>
        <source>%1 tokens, at %2%</source>
        <translation>%1 token，深度 %2%</translation>
    </message>
    <message>
        <source>%1 under way</source>
        <translation>%1 个进行中</translation>
    </message>
    <message>
        <source>%1 wants a key</source>
        <translation>%1 需要密钥</translation>
    </message>
    <message>
        <source>%1 was left in the middle of a save, which cannot be undone while it is read-only. Copy it and %2 to a folder that you can write to, and open it there.</source>
        <translation>%1 在保存到一半时被中断，只读状态下无法撤销这次保存。请把它和 %2 一起复制到可写的文件夹，再从那里打开。</translation>
    </message>
    <message>
        <source>%1 was modified during the run, but what is shown still holds</source>
        <translation>%1 在运行期间被修改，但所显示的内容仍然成立</translation>
    </message>
    <message>
        <source>%1 was moved or removed during the run, so it has been written again, whole.</source>
        <translation>%1 在运行期间被移动或删除，因此已重新完整写入。</translation>
    </message>
    <message>
        <source>%1 was never in any window.</source>
        <translation>%1 从未进入任何窗口。</translation>
    </message>
    <message>
        <source>%1 was not loaded: %2</source>
        <translation>未加载 %1：%2</translation>
    </message>
    <message>
        <source>%1 was written by a newer Workset (format %2; this one reads up to %3). Update Workset to open it.</source>
        <translation>%1 由更新版本的 Workset 写入（格式 %2；当前版本最高支持 %3）。请升级 Workset 后再打开。</translation>
    </message>
    <message>
        <source>%1 went silent</source>
        <translation>%1 长时间没有响应</translation>
    </message>
    <message>
        <source>%1 went the most stale: wrong about %2 of its files in the average call. Refreshing made that %3, and took the cost from %4 to %5.</source>
        <translation>%1 过时最严重：平均每次调用有 %2 的文件信息有误。刷新后为 %3，成本从 %4 变为 %5。</translation>
    </message>
    <message>
        <source>%1 went the most stale: wrong about %2 of its files in the average call. Refreshing made that %3.</source>
        <translation>%1 过时最严重：平均每次调用有 %2 的文件信息有误。刷新后为 %3。</translation>
    </message>
    <message>
        <source>%1 wins from about %2 files</source>
        <translation>约 %2 个文件起 %1 胜出</translation>
    </message>
    <message>
        <source>%1 would hold %2 bytes, and the limit is %3. Shorten or split it.</source>
        <translation>%1 将达到 %2 字节，而上限是 %3。请缩短或拆分。</translation>
    </message>
    <message>
        <source>%1 · %2 tokens · %3</source>
        <translation>%1 · %2 token · %3</translation>
    </message>
    <message>
        <source>%1 · %2 tokens, %3
%4</source>
        <translation>%1 · %2 token（%3）
%4</translation>
    </message>
    <message>
        <source>%1 · %3 of %4 listed made the cut · %2 weighed</source>
        <translation>%1 · 列出 %4 个，入选 %3 个 · 共考察 %2 个</translation>
    </message>
    <message>
        <source>%1 · not available now</source>
        <translation>%1 · 当前不可用</translation>
    </message>
    <message>
        <source>%1 → %2 tokens</source>
        <translation>%1 → %2 token</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln call(s)</source>
        <translation><numerusform>%1，%Ln 次调用</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln file(s): %2</source>
        <translation><numerusform>%1，%Ln 个文件：%2</numerusform></translation>
    </message>
    <message>
        <source>%1, and %2 in a team of %3</source>
        <translation>%1，%3 人团队为 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %Ln more</source>
        <translation><numerusform>%1，另有 %Ln 个</numerusform></translation>
    </message>
    <message>
        <source>%1, compacted context</source>
        <translation>%1，压缩后的上下文</translation>
    </message>
    <message>
        <source>%1, from call %2</source>
        <translation>%1，始于调用 %2</translation>
    </message>
    <message>
        <source>%1, message %2</source>
        <translation>%1，消息 %2</translation>
    </message>
    <message>
        <source>%1, modelled on %2</source>
        <translation>%1，仿照 %2</translation>
    </message>
    <message>
        <source>%1, no answer</source>
        <translation>%1，无答案</translation>
    </message>
    <message>
        <source>%1, on Qt %2</source>
        <translation>%1，基于 Qt %2</translation>
    </message>
    <message>
        <source>%1, part %2</source>
        <translation>%1，第 %2 部分</translation>
    </message>
    <message>
        <source>%1, profile %2</source>
        <translation>%1，第 %2 个档案</translation>
    </message>
    <message>
        <source>%1, refreshed</source>
        <translation>%1，定期刷新</translation>
    </message>
    <message>
        <source>%1, simulated</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>%1, skipped</source>
        <translation>%1，已跳过</translation>
    </message>
    <message>
        <source>%1, which the model never saw</source>
        <translation>%1，模型从未见过</translation>
    </message>
    <message>
        <source>%1, with 95% intervals</source>
        <translation>%1，含 95% 置信区间</translation>
    </message>
    <message>
        <source>%1, with long waits cut short</source>
        <translation>%1，较长的等待已缩短</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1. Until that is mended, no embeddings endpoint or MCP server is used.</source>
        <translation>%1。修复之前，不会使用任何嵌入端点或 MCP 服务器。</translation>
    </message>
    <message>
        <source>%1: </source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>%1: %2 tokens</source>
        <translation>%1：%2 token</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln row(s), shown by --table %2.</source>
        <translation><numerusform>%1：%Ln 行，可用 --table %2 显示。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln step(s), and no mistakes.</source>
        <translation><numerusform>%1：%Ln 个步骤，没有错误。</numerusform></translation>
    </message>
    <message>
        <source>%1: expected an object named mcpServers</source>
        <translation>%1：应有名为 mcpServers 的对象</translation>
    </message>
    <message>
        <source>%1: expected one of %2, found “%3”</source>
        <translation>%1：应为 %2 之一，实为“%3”</translation>
    </message>
    <message>
        <source>%1: it cannot be decoded: %2</source>
        <translation>%1：无法解码：%2</translation>
    </message>
    <message>
        <source>%1: its answer cannot be decoded: %2</source>
        <translation>%1：其响应无法解码：%2</translation>
    </message>
    <message>
        <source>%1: its compaction file does not fit it, and was skipped</source>
        <translation>%1：其压缩文件与之不符，已跳过</translation>
    </message>
    <message>
        <source>%1: its message is missing, skipped</source>
        <translation>%1：缺少所属的消息，已跳过</translation>
    </message>
    <message>
        <source>%1: not a JSON object, skipped</source>
        <translation>%1：不是 JSON 对象，已跳过</translation>
    </message>
    <message>
        <source>%1: reply %2 names an agent, but here replies go out in the order of the calls.</source>
        <translation>%1：回复 %2 指定了 Agent，但这里的回复是按调用顺序发出的。</translation>
    </message>
    <message>
        <source>%1: the best in this column</source>
        <translation>%1：本列最优</translation>
    </message>
    <message>
        <source>%1: the input shrank, probably by an earlier compaction. Cline keeps only its last, so the calls up to that one show more history than was sent.</source>
        <translation>%1：输入变小了，多半是先前压缩过。Cline 只保留最后一次压缩，因此那之前的调用所显示的历史比实际发送的多。</translation>
    </message>
    <message>
        <source>%1: there is no such file.</source>
        <translation>%1：文件不存在。</translation>
    </message>
    <message>
        <source>%1: there is no such folder of repositories.</source>
        <translation>%1：存放仓库的文件夹不存在。</translation>
    </message>
    <message>
        <source>%1: there is no such folder or demo.</source>
        <translation>%1：没有这个文件夹或演示项目。</translation>
    </message>
    <message>
        <source>%1: there is no such folder.</source>
        <translation>%1：文件夹不存在。</translation>
    </message>
    <message>
        <source>%1; its log ends: %2</source>
        <translation>%1；其日志末尾为：%2</translation>
    </message>
    <message numerus="yes">
        <source>%1; not recorded for %Ln call(s)</source>
        <translation><numerusform>%1；%Ln 次调用未记录</numerusform></translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message numerus="yes">
        <source>%Ln PDF(s) beside code: exclude some to read the rest</source>
        <translation><numerusform>%Ln 个与代码放在一起的 PDF（排除一部分即可读取其余的）</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln PDF(s) on which pdftotext crashed or was killed</source>
        <translation><numerusform>%Ln 个 PDF（pdftotext 崩溃或被终止）</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln PDF(s) too slow to read</source>
        <translation><numerusform>%Ln 个读取太慢的 PDF</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln PDF(s), for want of pdftotext: install poppler-utils</source>
        <translation><numerusform>%Ln 个 PDF（缺少 pdftotext，请安装 poppler-utils）</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln binary file(s)</source>
        <translation><numerusform>%Ln 个二进制文件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation><numerusform>%Ln 个块</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s) came in</source>
        <translation><numerusform>移入 %Ln 个块</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s) went out</source>
        <translation><numerusform>移出 %Ln 个块</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s) · first seen in call %1</source>
        <translation><numerusform>%Ln 个块 · 首次见于调用 %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s): %1</source>
        <translation><numerusform>%Ln 个块：%1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln cached token(s) lost</source>
        <translation><numerusform>损失缓存 %Ln token</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s)</source>
        <translation><numerusform>%Ln 次调用</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s) of %1 processed %2 tokens.</source>
        <translation><numerusform>%1 的 %Ln 次调用共处理 %2 token。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s), %1 tokens in and %2 out</source>
        <translation><numerusform>%Ln 次调用，输入 %1 token，输出 %2</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s), from call %1 on, lost %2 cached tokens.</source>
        <translation><numerusform>自调用 %1 起，%Ln 次调用损失了 %2 个已缓存的 token。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s), from call %1 on, repeated %2 tokens that could have been cached.</source>
        <translation><numerusform>自调用 %1 起，%Ln 次调用重复发送了 %2 个本可缓存的 token。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s). Admitted: %1 tokens (%2). Processed: %3 (%4).</source>
        <translation><numerusform>%Ln 次调用。准入量：%1 token（%2）。处理量：%3（%4）。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln chosen</source>
        <translation><numerusform>已选 %Ln 项</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln chunk(s)</source>
        <translation><numerusform>%Ln 个片段</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln chunk(s) of %1, %2 on disk</source>
        <translation><numerusform>%1，%Ln 个片段，占用磁盘 %2</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln commit(s)</source>
        <translation><numerusform>%Ln 次提交</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln damaged document(s)</source>
        <translation><numerusform>%Ln 个损坏的文档</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s) left unread by a stop</source>
        <translation><numerusform>%Ln 个因停止而未读取的文档</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s) too large to read</source>
        <translation><numerusform>%Ln 个过大的文档</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s), for want of temporary disk space</source>
        <translation><numerusform>%Ln 个文档（临时磁盘空间不足）</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier block(s)</source>
        <translation><numerusform>%Ln 个先前的块</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln encrypted PDF(s)</source>
        <translation><numerusform>%Ln 个加密的 PDF</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln equal block(s)</source>
        <translation><numerusform>%Ln 个相同的块</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln extra call(s)</source>
        <translation><numerusform>%Ln 次额外调用</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation><numerusform>%Ln 个文件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) by pattern</source>
        <translation><numerusform>%Ln 个按模式排除的文件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left out of the preload; the working set names them</source>
        <translation><numerusform>%Ln 个文件未纳入预加载，详见工作集</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) not preloaded</source>
        <translation><numerusform>%Ln 个文件未预加载</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) saved beside web pages</source>
        <translation><numerusform>%Ln 个随网页保存的文件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s).</source>
        <translation><numerusform>%Ln 条诊断。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s) in %1</source>
        <translation><numerusform>%Ln 处匹配（%1）</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln home folder(s)</source>
        <translation><numerusform>%Ln 个主目录</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation><numerusform>%Ln 项</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) to preload</source>
        <translation><numerusform>%Ln 项应预加载</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) to replace with a pointer</source>
        <translation><numerusform>%Ln 项应改用指针</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) to split</source>
        <translation><numerusform>%Ln 项应拆分</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln likely secret(s)</source>
        <translation><numerusform>%Ln 项疑似机密</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation><numerusform>%Ln 行</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) in all.</source>
        <translation><numerusform>共 %Ln 行。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) skipped.</source>
        <translation><numerusform>已跳过 %Ln 行。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s), %1</source>
        <translation><numerusform>%Ln 行，%1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) or special file(s)</source>
        <translation><numerusform>%Ln 个链接或特殊文件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln material(s)</source>
        <translation><numerusform>%Ln 份材料</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln more file(s)</source>
        <translation><numerusform>另有 %Ln 个文件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln more item(s) can be listed with --top.</source>
        <translation><numerusform>另有 %Ln 项，可用 --top 列出。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation><numerusform>%Ln 处</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) off the scale.</source>
        <translation><numerusform>%Ln 个点超出刻度范围。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln pointer(s)</source>
        <translation><numerusform>%Ln 个指针</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln pointer(s) too vague to judge</source>
        <translation><numerusform>%Ln 个指针过于含糊，无从判断</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln preloaded block(s)</source>
        <translation><numerusform>%Ln 个预加载块</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln preloaded file(s)</source>
        <translation><numerusform>%Ln 个预加载文件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s): %1</source>
        <translation><numerusform>%Ln 个请求：%1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation><numerusform>%Ln 个结果</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) came from an earlier bench with the same settings.</source>
        <translation><numerusform>%Ln 次运行取自设置相同的以往评测。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) failed or were cut, and are not scored.</source>
        <translation><numerusform>%Ln 次运行失败或被截断，未计分。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) of %1, about %2 input tokens (estimated).</source>
        <translation><numerusform>用 %1 运行 %Ln 次，输入约 %2 token（估算）。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln scanned PDF(s) with no text</source>
        <translation><numerusform>%Ln 个没有文本的扫描版 PDF</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln stale line(s)</source>
        <translation><numerusform>%Ln 行已过时</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln subagent(s)</source>
        <translation><numerusform>%Ln 个子 Agent</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) not finished; run it again to go on.</source>
        <translation><numerusform>%Ln 个任务未完成；再次运行即可继续。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) scored.</source>
        <translation><numerusform>已评分 %Ln 个任务。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation><numerusform>%Ln token</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) in</source>
        <translation><numerusform>移入 %Ln token</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) out</source>
        <translation><numerusform>移出 %Ln token</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln tool call(s)</source>
        <translation><numerusform>%Ln 次工具调用</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln tool definition(s)</source>
        <translation><numerusform>%Ln 个工具定义</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln tool(s)</source>
        <translation><numerusform>%Ln 个工具</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln tool(s) defined and never used</source>
        <translation><numerusform>%Ln 个工具已定义却从未使用</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable file(s) or folder(s)</source>
        <translation><numerusform>%Ln 个无法读取的文件或文件夹</numerusform></translation>
    </message>
    <message>
        <source>&amp;About Workset</source>
        <translation>关于 Workset(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Add File or Range…</source>
        <translation>添加文件或行范围(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Add Traces or Logs…</source>
        <translation>添加轨迹或日志(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Bookmark Line…</source>
        <translation>为此行加书签(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Browse Harnesses' Sessions…</source>
        <translation>浏览 Agent 框架的会话(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Catalogue and MCP Servers…</source>
        <translation>能力目录与 MCP 服务器(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Close Lesson</source>
        <translation>关闭课程(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Commands and Keys…</source>
        <translation>命令与快捷键(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>对比(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit the Strategy…</source>
        <translation>编辑策略(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Embeddings…</source>
        <translation>嵌入(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Export Hunt as Markdown…</source>
        <translation>将排查导出为 Markdown(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Find in Trace</source>
        <translation>在轨迹中查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适应宽度(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Fork at This Call</source>
        <translation>在此调用处分叉(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go to Lesson</source>
        <translation>转到课程(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Go to Panel</source>
        <translation>转到面板(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Include and Exclude…</source>
        <translation>包含与排除(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Index and Embeddings…</source>
        <translation>索引与嵌入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Keep everything</source>
        <translation>全部保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Key variable</source>
        <translation>密钥变量(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Lab…</source>
        <translation>实验室(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Leave out all text, and keep the sizes</source>
        <translation>去掉所有文本，只保留大小(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Limits and Breakpoints…</source>
        <translation>限额与断点(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Mask secrets and home folders</source>
        <translation>对机密和主目录脱敏(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Models and Endpoints…</source>
        <translation>模型与端点(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;New Run</source>
        <translation>新建运行(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next Break</source>
        <translation>下一处失效(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next Call</source>
        <translation>下一次调用(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Old</source>
        <translation>旧(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Only the Open Trace</source>
        <translation>仅当前轨迹(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Open Lesson File…</source>
        <translation>打开课程文件(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>放映(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Previous Break</source>
        <translation>上一处失效(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Previous Call</source>
        <translation>上一次调用(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Record a Harness…</source>
        <translation>录制 Agent 框架(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run Again</source>
        <translation>重新运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Trace As…</source>
        <translation>轨迹另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Swap</source>
        <translation>交换(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Terms…</source>
        <translation>术语(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo Edit</source>
        <translation>撤销编辑(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>更新(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Whole Request</source>
        <translation>完整请求(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation>工作区(&amp;W)</translation>
    </message>
    <message>
        <source>(not disclosed)</source>
        <translation>（未公开）</translation>
    </message>
    <message>
        <source>(usual)</source>
        <translation>（默认）</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>- Call %1, %2: %3</source>
        <translation>- 调用 %1，%2：%3</translation>
    </message>
    <message>
        <source>--%1 is for a folder: traces are repeated as they were recorded.</source>
        <translation>--%1 只用于文件夹：轨迹按录制时的原样重复。</translation>
    </message>
    <message>
        <source>--%1 is for new runs. Saved ones are compared as they are.</source>
        <translation>--%1 只用于新的运行。已保存的运行按原样对比。</translation>
    </message>
    <message>
        <source>--%1 takes a number such as 0.50, not “%2”.</source>
        <translation>--%1 应为数字（如 0.50），不能是“%2”。</translation>
    </message>
    <message>
        <source>--%1 takes a percentage such as 80, not “%2”.</source>
        <translation>--%1 应为百分数（如 80），不能是“%2”。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 1 to %2, not “%3”.</source>
        <translation>--%1 应为 1 到 %2 的整数，不能是“%3”。</translation>
    </message>
    <message>
        <source>--embedding-model and --embedding-key-env need --embeddings with a URL.</source>
        <translation>--embedding-model 和 --embedding-key-env 需要同时用 --embeddings 给出 URL。</translation>
    </message>
    <message>
        <source>--embeddings needs a URL, and --embedding-model with the model's name.</source>
        <translation>--embeddings 需要 URL，还需用 --embedding-model 给出模型名。</translation>
    </message>
    <message>
        <source>--encoding takes one of %1, not “%2”.</source>
        <translation>--encoding 应为 %1 之一，不能是“%2”。</translation>
    </message>
    <message>
        <source>--file takes an allowed file's path from the workspace's top, not “%1”.</source>
        <translation>--file 应为允许访问的文件相对于工作区根目录的路径，不能是“%1”。</translation>
    </message>
    <message>
        <source>--fork-at needs the trace to fork, given with --resume.</source>
        <translation>--fork-at 需要用 --resume 给出要分叉的轨迹。</translation>
    </message>
    <message>
        <source>--harness takes one of %1, not “%2”.</source>
        <translation>--harness 应为 %1 之一，不能是“%2”。</translation>
    </message>
    <message>
        <source>--mask and --no-text apply to the page, so they need --html.</source>
        <translation>--mask 和 --no-text 作用于网页，因此需要 --html。</translation>
    </message>
    <message>
        <source>--max-cost-increase needs --baseline.</source>
        <translation>--max-cost-increase 需要 --baseline。</translation>
    </message>
    <message>
        <source>--mcp-env takes the name of a variable that is set, without its value.</source>
        <translation>--mcp-env 只接受已设置的变量名，不要带值。</translation>
    </message>
    <message>
        <source>--min-cache-hit takes a percentage from 0 to 100, such as 80.</source>
        <translation>--min-cache-hit 应为 0 到 100 的百分数，例如 80。</translation>
    </message>
    <message>
        <source>--move takes all, or the numbers of volatile lines; found “%1”.</source>
        <translation>--move 应为 all 或易变行的编号，实为“%1”。</translation>
    </message>
    <message>
        <source>--param takes NAME=VALUE, such as temperature=0, not “%1”.</source>
        <translation>--param 应为 NAME=VALUE（如 temperature=0），不能是“%1”。</translation>
    </message>
    <message>
        <source>--port takes a whole number from 0 to 65535, not “%1”.</source>
        <translation>--port 应为 0 到 65535 的整数，不能是“%1”。</translation>
    </message>
    <message>
        <source>--ranking takes one of %1, not “%2”.</source>
        <translation>--ranking 应为 %1 之一，不能是“%2”。</translation>
    </message>
    <message>
        <source>--rate takes a percentage from 0 to 100, not “%1”.</source>
        <translation>--rate 应为 0 到 100 的百分数，不能是“%1”。</translation>
    </message>
    <message>
        <source>--send-workspace agrees to it.</source>
        <translation>加上 --send-workspace 即表示同意。</translation>
    </message>
    <message>
        <source>--source needs a lesson's name, and no other option.</source>
        <translation>--source 需要课程名称，且不能与其他选项同用。</translation>
    </message>
    <message>
        <source>--switch-at takes CALL:STRATEGY, such as 2:eager, not “%1”.</source>
        <translation>--switch-at 应为 CALL:STRATEGY（如 2:eager），不能是“%1”。</translation>
    </message>
    <message>
        <source>--traces takes a folder, and “%1” is not one.</source>
        <translation>--traces 应为文件夹，而“%1”不是。</translation>
    </message>
    <message>
        <source>95%</source>
        <translation>95%</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>95% interval: %1 to %2</source>
        <translation>95% 置信区间：%1 至 %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>A ** is never closed.</source>
        <translation>有一个 ** 没有闭合。</translation>
    </message>
    <message>
        <source>A JSON list of replies</source>
        <translation>JSON 格式的回复列表</translation>
    </message>
    <message>
        <source>A WebSocket was declined, so that the harness falls back to HTTP.</source>
        <translation>已拒绝一个 WebSocket 连接，以便框架回退到 HTTP。</translation>
    </message>
    <message>
        <source>A base URL in .env or .aider.conf.yml overrides the shell's.</source>
        <translation>.env 或 .aider.conf.yml 中的基础 URL 会覆盖 shell 中的设置。</translation>
    </message>
    <message>
        <source>A base URL needs a model behind an API, such as chat:NAME.</source>
        <translation>基础 URL 只适用于通过 API 访问的模型，例如 chat:NAME。</translation>
    </message>
    <message>
        <source>A cache break in the replay, or content that the call would have lacked.</source>
        <translation>重放中的缓存失效，或此调用将会缺少的内容。</translation>
    </message>
    <message>
        <source>A call outside the conversation, such as for a title or a summary.</source>
        <translation>对话之外的调用，如生成标题或摘要。</translation>
    </message>
    <message>
        <source>A catalogue belongs to a workspace. Open a folder, or resume this trace.</source>
        <translation>能力目录属于工作区。请打开文件夹，或续跑此轨迹。</translation>
    </message>
    <message>
        <source>A change waits</source>
        <translation>有修改待生效</translation>
    </message>
    <message>
        <source>A chart from the lab</source>
        <translation>实验室图表</translation>
    </message>
    <message>
        <source>A chart is saved as .png or .svg, and “%1” is neither.</source>
        <translation>图表只能保存为 .png 或 .svg，“%1”两者都不是。</translation>
    </message>
    <message>
        <source>A claim with its quote, its source and its limits. Unlike a summary, it can be checked.</source>
        <translation>一条论断，附有引文、来源和适用限制。与摘要不同，它可以核实。</translation>
    </message>
    <message>
        <source>A column for each call, stacked by kind of block. Pale ones are subagents' calls, side calls and the next request.</source>
        <translation>每次调用一根柱子，按块的类别堆叠。浅色的是子 Agent 的调用、旁路调用和下一个请求。</translation>
    </message>
    <message>
        <source>A command is missing after --.</source>
        <translation>-- 之后缺少命令。</translation>
    </message>
    <message>
        <source>A copy with every branch, to attach to a bug report. It opens in Workset with the same figures.</source>
        <translation>包含所有分支的副本，可附在 bug 报告中。用 Workset 打开时，各项数字不变。</translation>
    </message>
    <message>
        <source>A day lasts more than 0 and at most 24 hours.</source>
        <translation>每日时长须大于 0 且不超过 24 小时。</translation>
    </message>
    <message>
        <source>A decision has no right option.</source>
        <translation>决策题没有正确选项。</translation>
    </message>
    <message>
        <source>A deterministic heuristic, not an LLM. It uses no network.</source>
        <translation>确定性的启发式算法，不是 LLM，不使用网络。</translation>
    </message>
    <message>
        <source>A digit chooses, and → goes on</source>
        <translation>数字键选择，→ 继续</translation>
    </message>
    <message>
        <source>A figure can use only those above it, and “%1” is not.</source>
        <translation>数字只能引用在它上方定义的数字，而“%1”不在其中。</translation>
    </message>
    <message>
        <source>A file that is in the window: lean towards what it uses, and leave it out. May be repeated.</source>
        <translation>已在窗口中的文件：偏向它用到的内容，并略去它本身。可重复指定。</translation>
    </message>
    <message>
        <source>A file that was read or preloaded, or another preload such as a listing.</source>
        <translation>读取或预加载过的文件，或清单等其他预加载内容。</translation>
    </message>
    <message>
        <source>A folder, a demo or a trace</source>
        <translation>文件夹、演示项目或轨迹</translation>
    </message>
    <message>
        <source>A formula could not use “%1” as a name. Use letters, digits and _.</source>
        <translation>“%1”不能在公式中用作名称。请使用字母、数字和 _。</translation>
    </message>
    <message>
        <source>A formula lacks its closing }.</source>
        <translation>公式缺少结尾的 }。</translation>
    </message>
    <message>
        <source>A harness's session log, a HAR file or a saved trace.</source>
        <translation>框架的会话日志、HAR 文件或已保存的轨迹。</translation>
    </message>
    <message>
        <source>A key is never sent over plain http to another machine (%1). Use https, or a tunnel to localhost.</source>
        <translation>密钥绝不会通过明文 http 发往其他机器（%1）。请使用 https，或通过隧道连到 localhost。</translation>
    </message>
    <message>
        <source>A lane for each agent, and a bar for each of its calls along the time. A failed call has a ×.</source>
        <translation>每个 Agent 一条泳道，每次调用是时间轴上的一个横条。失败的调用带 ×。</translation>
    </message>
    <message numerus="yes">
        <source>A large result was carried for %Ln call(s)</source>
        <translation><numerusform>%Ln 次调用一直携带着同一个大结果</numerusform></translation>
    </message>
    <message>
        <source>A lesson may name %1 figures at the most.</source>
        <translation>一节课最多只能命名 %1 个数字。</translation>
    </message>
    <message>
        <source>A lesson may write out %1 of files at the most.</source>
        <translation>课程写出的文件总量不能超过 %1。</translation>
    </message>
    <message>
        <source>A lesson runs no commands, so its strategies cannot offer the shell.</source>
        <translation>课程不执行命令，因此其策略不能提供 shell。</translation>
    </message>
    <message>
        <source>A likely API key is in the window</source>
        <translation>窗口中有疑似 API 密钥</translation>
    </message>
    <message>
        <source>A likely access token is in the window</source>
        <translation>窗口中有疑似访问令牌</translation>
    </message>
    <message>
        <source>A likely password or key is in the window</source>
        <translation>窗口中有疑似密码或密钥</translation>
    </message>
    <message>
        <source>A line that differs from call to call, and so breaks the cache. Choose it above to move it.</source>
        <translation>每次调用都不同、因而使缓存失效的行。在上方选中即可移动它。</translation>
    </message>
    <message>
        <source>A mark in a request that asks the provider to cache everything before it.</source>
        <translation>请求中的一个标记，要求服务商缓存它之前的全部内容。</translation>
    </message>
    <message>
        <source>A model turned the source into evidence cards. Workset checks the quotes; only you can check the claims.</source>
        <translation>模型把来源整理成了证据卡。Workset 会核实引文，论断则只能由你核实。</translation>
    </message>
    <message>
        <source>A model's vocabulary, window, cache rules and prices. Workset counts and prices calls by it.</source>
        <translation>模型的词表、窗口、缓存规则和价格。Workset 据此为调用计数和计价。</translation>
    </message>
    <message>
        <source>A model_provider in its config.toml has its own base_url. Change that one.</source>
        <translation>其 config.toml 中的 model_provider 有自己的 base_url，请修改那一项。</translation>
    </message>
    <message>
        <source>A paid call is sent only if its worst case, with the longest reply, stays under this.</source>
        <translation>只有按最长回复计算的最坏情况也不超过此值，才会发送付费调用。</translation>
    </message>
    <message>
        <source>A path in the workspace. Type any part of it for suggestions.</source>
        <translation>工作区中的路径。输入其中任意部分即可获得建议。</translation>
    </message>
    <message>
        <source>A pattern matches within one line, so it cannot hold a line end or a NUL.</source>
        <translation>模式只在单行内匹配，因此不能含换行符或 NUL。</translation>
    </message>
    <message>
        <source>A preset (%1) or a file. The default is jit.</source>
        <translation>预设（%1）或文件。默认为 jit。</translation>
    </message>
    <message>
        <source>A preset or a file. The default is jit.</source>
        <translation>预设或文件。默认为 jit。</translation>
    </message>
    <message>
        <source>A preview of what the next call would send. It has not been sent, and is in no total.</source>
        <translation>下次调用将发送内容的预览。尚未发送，也不计入任何总量。</translation>
    </message>
    <message>
        <source>A preview ranks by words. The endpoint is asked when the call is sent.</source>
        <translation>预览按关键词排序，真正发送调用时才会请求端点。</translation>
    </message>
    <message>
        <source>A private key is in the window</source>
        <translation>窗口中有私钥</translation>
    </message>
    <message>
        <source>A profile was skipped. %1</source>
        <translation>已跳过一个模型档案。%1</translation>
    </message>
    <message>
        <source>A project's own rules for the model, from a file such as CLAUDE.md or AGENTS.md.</source>
        <translation>项目自己给模型定的规则，来自 CLAUDE.md、AGENTS.md 等文件。</translation>
    </message>
    <message>
        <source>A provider reuses a request only up to the first byte that differs from an earlier one. This shows where that was.</source>
        <translation>服务商只能复用请求中与先前请求逐字节相同的前缀。这里显示差异从何处开始。</translation>
    </message>
    <message>
        <source>A provider, or a server of your own. Those that you have saved come first.</source>
        <translation>服务商，或你自己的服务器。已保存的排在前面。</translation>
    </message>
    <message>
        <source>A question is waiting in the main window.</source>
        <translation>主窗口中有问题等你确认。</translation>
    </message>
    <message>
        <source>A question, or a whole bug report.</source>
        <translation>一个问题，或一份完整的 bug 报告。</translation>
    </message>
    <message>
        <source>A ratio such as 14:1 says that a subagent read 14 tokens for each one in its report.</source>
        <translation>例如 14:1 表示子 Agent 每读取 14 token，才在报告中交回 1 token。</translation>
    </message>
    <message>
        <source>A recording does not list its folder. Files appear here once a call shows lines of them.</source>
        <translation>录制不会列出其文件夹的内容。调用中出现某个文件的行之后，该文件才会显示在这里。</translation>
    </message>
    <message>
        <source>A request was refused. %1</source>
        <translation>已拒绝一个请求。%1</translation>
    </message>
    <message>
        <source>A run has changed %1 meanwhile. Copy your text, and open the note again.</source>
        <translation>其间有运行修改了 %1。请复制你的文本，再重新打开这篇笔记。</translation>
    </message>
    <message>
        <source>A run keeps notes under a strategy that offers the notes tool, such as Offload.</source>
        <translation>在提供 notes 工具的策略（如“卸载”）下，运行才会记笔记。</translation>
    </message>
    <message>
        <source>A script has no answer to %1.</source>
        <translation>脚本无法应答 %1。</translation>
    </message>
    <message>
        <source>A search shows what the search tool would return, and the nearest misses. It updates the index first.</source>
        <translation>搜索会显示 search 工具将返回的结果，以及差一点入选的候选。搜索前会先更新索引。</translation>
    </message>
    <message>
        <source>A sequence cannot be part of another.</source>
        <translation>课程序列不能嵌套在另一个序列中。</translation>
    </message>
    <message>
        <source>A server is a program that runs with all your rights. Yours start with the first call under a strategy that has a catalogue. One that the workspace names needs your approval.</source>
        <translation>服务器是以你的全部权限运行的程序。在带能力目录的策略下，你添加的服务器随首次调用启动；工作区指定的服务器须经你批准。</translation>
    </message>
    <message>
        <source>A server was skipped. %1</source>
        <translation>已跳过一个服务器。%1</translation>
    </message>
    <message>
        <source>A session</source>
        <translation>单个会话</translation>
    </message>
    <message>
        <source>A short name of your choice, which its tools are listed under.</source>
        <translation>自己取一个简短的名称，它的工具会列在此名称下。</translation>
    </message>
    <message>
        <source>A short note in place of text that was offloaded. It says what the text was and how to get it back.</source>
        <translation>代替已卸载文本的简短说明，写明原文是什么、如何取回。</translation>
    </message>
    <message>
        <source>A shorter account of other text: a summary, evidence cards or a subagent's report.</source>
        <translation>对其他文本的简述：摘要、证据卡或子 Agent 的报告。</translation>
    </message>
    <message>
        <source>A simulated session in a team of %1. Other sessions had left %2 tokens of its first call in the cache.</source>
        <translation>%1 人团队中的一个模拟会话。其首次调用中有 %2 token 已由其他会话留在缓存中。</translation>
    </message>
    <message>
        <source>A subagent is still at work. Wait for its report, or press Pause to take its seat.</source>
        <translation>仍有子 Agent 在工作。请等待其报告，或点击“暂停”来接管它。</translation>
    </message>
    <message>
        <source>A subagent reads in a window of its own and hands back a short report. That keeps the parent's window small; it does not lower the total processed. Make this panel taller to see all three views at once.</source>
        <translation>子 Agent 在自己的窗口中阅读，只交回一份简短的报告。这能让父 Agent 的窗口保持精简，但不会降低总处理量。拉高此面板可同时看到三个视图。</translation>
    </message>
    <message>
        <source>A sweep needs at least one strategy and one size.</source>
        <translation>至少需要一种策略和一个规模。</translation>
    </message>
    <message>
        <source>A switch keeps the history, and takes effect at the next call.</source>
        <translation>切换会保留历史，从下一次调用起生效。</translation>
    </message>
    <message>
        <source>A task is right at N if one of its gold files is among the answer's first N. Shares are of the tasks that ran under every strategy, with 95% Wilson intervals. A run that ends with no answer is a miss.</source>
        <translation>答案的前 N 个文件中有标准答案文件，即算“前 N”正确。比例以在所有策略下都运行过的任务为分母，附 95% Wilson 置信区间。没有给出答案的运行记为未找对。</translation>
    </message>
    <message>
        <source>A team may have at most %1 sessions a day.</source>
        <translation>一个团队每天最多 %1 个会话。</translation>
    </message>
    <message>
        <source>A team needs at least one engineer, and each at least one session a day.</source>
        <translation>团队至少要有一位工程师，每人每天至少一个会话。</translation>
    </message>
    <message>
        <source>A team of %1: %2</source>
        <translation>%1 人团队：%2</translation>
    </message>
    <message>
        <source>A title, a summary or a label is one text, without formulas.</source>
        <translation>标题、摘要和标签只能是一段文本，不能含公式。</translation>
    </message>
    <message>
        <source>A tool call has no result</source>
        <translation>工具调用缺少结果</translation>
    </message>
    <message numerus="yes">
        <source>A tool call was repeated %Ln time(s)</source>
        <translation><numerusform>同一工具调用重复了 %Ln 次</numerusform></translation>
    </message>
    <message>
        <source>A tool result has no call</source>
        <translation>工具结果缺少对应的调用</translation>
    </message>
    <message>
        <source>A turn has either “do” or “answer”.</source>
        <translation>每一轮只能有“do”或“answer”之一。</translation>
    </message>
    <message>
        <source>A version is a number from 1, not “%1”.</source>
        <translation>版本是从 1 开始的编号，不能是“%1”。</translation>
    </message>
    <message>
        <source>A waste or a risk that a rule found in the trace, with its evidence, its cost and a remedy.</source>
        <translation>规则在轨迹中发现的浪费或风险，附有证据、成本和对策。</translation>
    </message>
    <message>
        <source>A wedge is a cache breakpoint. The upright line is where the reused prefix ends; it is a red zigzag after a break. Where that was reported, dashes show the simulated end.</source>
        <translation>楔形是缓存断点。竖线是复用前缀的终点，缓存失效后变为红色折线。终点为上报值时，虚线表示模拟的终点。</translation>
    </message>
    <message>
        <source>A whole text kept outside the window under an id such as S-01, which a pointer names.</source>
        <translation>完整保存在窗口之外的文本，带有 S-01 这样的编号，供指针引用。</translation>
    </message>
    <message>
        <source>ANTHROPIC_BASE_URL under “env” in its settings.json overrides the shell's.</source>
        <translation>其 settings.json 中“env”下的 ANTHROPIC_BASE_URL 会覆盖 shell 中的设置。</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>About Workset</source>
        <translation>关于 Workset</translation>
    </message>
    <message>
        <source>Accuracy at %1</source>
        <translation>前 %1 准确率</translation>
    </message>
    <message>
        <source>Accuracy at %1 against cost</source>
        <translation>前 %1 准确率与成本</translation>
    </message>
    <message>
        <source>Accuracy, and the median task</source>
        <translation>准确率与任务中位数</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add (%1, %2)</source>
        <translation>加入（%1，%2）</translation>
    </message>
    <message>
        <source>Add Traces or Logs</source>
        <translation>添加轨迹或日志</translation>
    </message>
    <message>
        <source>Add a File…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add a field to each request, such as temperature=0. May be repeated.</source>
        <translation>给每个请求添加字段，例如 temperature=0。可重复指定。</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Add an MCP server</source>
        <translation>添加 MCP 服务器</translation>
    </message>
    <message>
        <source>Add credit or raise the limit there.</source>
        <translation>请在那里充值或提高限额。</translation>
    </message>
    <message>
        <source>Add or drop a tool call and its result together.</source>
        <translation>工具调用与其结果应一起添加、一起丢弃。</translation>
    </message>
    <message>
        <source>Add to window</source>
        <translation>加入窗口</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>新增：%1</translation>
    </message>
    <message>
        <source>Adds tools that read the repository's history. Their definitions take tokens in every call.</source>
        <translation>增加读取仓库历史的工具。它们的定义在每次调用中都占用 token。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Admitted</source>
        <translation>准入量</translation>
    </message>
    <message>
        <source>Admitted (main window)</source>
        <translation>准入量（主 Agent）</translation>
    </message>
    <message>
        <source>Admitted is what entered the main agent's window; processed is the input of all calls, subagents included. First byte is the wait on the first call. A margin is over the runner-up.</source>
        <translation>准入量是进入主 Agent 窗口的内容；处理量是所有调用的输入，含子 Agent。首字节是首次调用的等待时间。领先幅度相对于第二名。</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>After call %1: %2</source>
        <translation>调用 %1 之后：%2</translation>
    </message>
    <message>
        <source>After each call %1% of the files change, in a scratch copy: of five changes, three are edits, one adds a file and one deletes one. The task is asked again after each answer.</source>
        <translation>每次调用后，临时副本中有 %1% 的文件发生变化：每五处变化中，三处是编辑，一处新增文件，一处删除文件。每次得到答案后会再问一遍任务。</translation>
    </message>
    <message>
        <source>After each message</source>
        <translation>每条消息之后</translation>
    </message>
    <message>
        <source>After how many calls the preloads and the index are made anew. A dash means never.</source>
        <translation>每隔多少次调用重建预加载内容和索引。短横线表示从不。</translation>
    </message>
    <message>
        <source>After this many calls</source>
        <translation>调用次数达到</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Agree to send the workspace's text to a remote embeddings endpoint.</source>
        <translation>同意把工作区的文本发送到远程嵌入端点。</translation>
    </message>
    <message>
        <source>Agree to the estimated cost of a paid model, and to sending the workspace to it.</source>
        <translation>同意付费模型的估算成本，并同意把工作区发给它。</translation>
    </message>
    <message>
        <source>Ahead of task</source>
        <translation>任务之前</translation>
    </message>
    <message>
        <source>Ahead of task, refreshed</source>
        <translation>任务之前，每次刷新</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All Presets</source>
        <translation>所有预设</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>All runs together stop at %1 tokens.</source>
        <translation>所有运行合计达到 %1 token 时停止。</translation>
    </message>
    <message>
        <source>All runs together stop at the cap of %1.</source>
        <translation>所有运行合计达到 %1 的上限时停止。</translation>
    </message>
    <message>
        <source>All text is left out of this copy, and names are replaced. The figures are the original's.</source>
        <translation>此副本已去掉所有文本，名称也已替换。各项数字与原轨迹相同。</translation>
    </message>
    <message>
        <source>All text, exactly as the model saw it.</source>
        <translation>全部文本，与模型看到的完全一致。</translation>
    </message>
    <message>
        <source>All that the model is told of what is on demand</source>
        <translation>关于按需条目，模型只知道这些</translation>
    </message>
    <message>
        <source>All the panels that follow a run.</source>
        <translation>随运行更新的所有面板。</translation>
    </message>
    <message>
        <source>Allow it? [y/N] </source>
        <translation>允许吗？[y/N] </translation>
    </message>
    <message>
        <source>Allow only matching files. May be repeated.</source>
        <translation>只允许访问匹配的文件。可重复指定。</translation>
    </message>
    <message>
        <source>Also export it as one web page that needs no Workset.</source>
        <translation>同时导出为单个网页，无需 Workset 即可查看。</translation>
    </message>
    <message>
        <source>Also export the task, the answer, the bookmarks and the steps as Markdown.</source>
        <translation>同时把任务、答案、书签和步骤导出为 Markdown。</translation>
    </message>
    <message>
        <source>Also offer the history tool: git log, blame and diff.</source>
        <translation>同时提供 history 工具：git log、blame 和 diff。</translation>
    </message>
    <message>
        <source>Also read instructions, rules and skills above the workspace and in my home folder</source>
        <translation>同时读取工作区上级目录和主目录中的指令、规则和技能</translation>
    </message>
    <message>
        <source>Also read instructions, rules and skills above the workspace and in your home folder.</source>
        <translation>同时读取工作区上级目录和主目录中的指令、规则和技能。</translation>
    </message>
    <message>
        <source>Also save it as a trace.</source>
        <translation>同时保存为轨迹。</translation>
    </message>
    <message>
        <source>Always loaded: %1 · On demand: %2, listed in %3 tokens · Admitted in this run: %4 · Tokens are %5.</source>
        <translation>始终加载：%1 · 按需：%2，清单占 %3 token · 本次运行已准入：%4 · token 数为%5值。</translation>
    </message>
    <message>
        <source>An MCP server</source>
        <translation>某个 MCP 服务器</translation>
    </message>
    <message>
        <source>An OpenAI-compatible endpoint for the index's vectors, or off to ignore the saved one.</source>
        <translation>为索引生成向量的 OpenAI 兼容端点；off 表示忽略已保存的端点。</translation>
    </message>
    <message>
        <source>An agent that reads in a window of its own and hands back a short report. It keeps its parent's window small, but does not lower the total.</source>
        <translation>在自己的窗口中阅读、再交回简短报告的 Agent。它让父 Agent 的窗口保持较小，但不会降低总量。</translation>
    </message>
    <message>
        <source>An api_base under model_kwargs overrides the shell's.</source>
        <translation>model_kwargs 下的 api_base 会覆盖 shell 中的设置。</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>缺少参数。</translation>
    </message>
    <message>
        <source>An attempt failed and was retried: %1</source>
        <translation>一次尝试失败，已重试：%1</translation>
    </message>
    <message>
        <source>An edit needs one of: %1.</source>
        <translation>编辑需要以下之一：%1。</translation>
    </message>
    <message>
        <source>An estimated %1 tokens follow the change. It has cost nothing yet, but will once the prompt is cacheable that far.</source>
        <translation>变化之后估计还有 %1 token。目前尚无损失，但等提示词能缓存到那里时就会有。</translation>
    </message>
    <message>
        <source>An image, which this page leaves out.</source>
        <translation>一张图片，此页面未包含。</translation>
    </message>
    <message>
        <source>An image: %1, %2.</source>
        <translation>图片：%1，%2。</translation>
    </message>
    <message>
        <source>An index belongs to a folder. Open one, or resume this trace.</source>
        <translation>索引属于文件夹。请打开文件夹，或续跑此轨迹。</translation>
    </message>
    <message>
        <source>An instruction file</source>
        <translation>某个指令文件</translation>
    </message>
    <message>
        <source>An instruction file takes %1 tokens</source>
        <translation>一个指令文件占了 %1 token</translation>
    </message>
    <message>
        <source>An upright dashed line marks a place where something changes, such as which strategy is best.</source>
        <translation>竖直虚线标出发生变化的位置，如最优策略在此改变。</translation>
    </message>
    <message>
        <source>Another call of the lesson's run</source>
        <translation>查看课程运行的其他调用</translation>
    </message>
    <message>
        <source>Another program</source>
        <translation>其他程序</translation>
    </message>
    <message>
        <source>Another run is still writing the notes in %1. Try again.</source>
        <translation>另一次运行仍在写入 %1 中的笔记。请重试。</translation>
    </message>
    <message>
        <source>Another server…</source>
        <translation>其他服务器…</translation>
    </message>
    <message>
        <source>Another view: block, cache, offloaded, subagents, map…</source>
        <translation>换视图：块、缓存、已卸载、子 Agent、上下文图…</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answer a repeat with a short note, and check that the result says what to do next.</source>
        <translation>对重复的调用只回一句简短提示，并确认结果里说明了下一步该做什么。</translation>
    </message>
    <message>
        <source>Answer from a file, with no key and no network</source>
        <translation>用文件中的内容应答，无需密钥和网络</translation>
    </message>
    <message>
        <source>Answer from this list of replies instead.</source>
        <translation>改用此回复列表应答。</translation>
    </message>
    <message>
        <source>Answered.</source>
        <translation>已给出答案。</translation>
    </message>
    <message>
        <source>Answers from</source>
        <translation>应答来源</translation>
    </message>
    <message>
        <source>Anthropic</source>
        <translation>Anthropic</translation>
    </message>
    <message>
        <source>Anthropic Messages</source>
        <translation>Anthropic Messages</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>任意空闲端口</translation>
    </message>
    <message>
        <source>Append what changes</source>
        <translation>追加变化的部分</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Approve an MCP server</source>
        <translation>批准 MCP 服务器</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>批准…</translation>
    </message>
    <message>
        <source>As &amp;PNG…</source>
        <translation>存为 &amp;PNG…</translation>
    </message>
    <message>
        <source>As &amp;SVG…</source>
        <translation>存为 &amp;SVG…</translation>
    </message>
    <message>
        <source>As it ran</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>As reported</source>
        <translation>上报值</translation>
    </message>
    <message>
        <source>As they ran</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>Ask a follow-up</source>
        <translation>继续追问</translation>
    </message>
    <message>
        <source>Ask for the longer cache lifetime where pauses are usual.</source>
        <translation>如果经常有停顿，就申请更长的缓存有效期。</translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation>正在获取模型列表…</translation>
    </message>
    <message>
        <source>Asks of each preloaded or often-read item in some traces or logs whether it is stable, and whether nearly every run uses it, and recommends preloading or a pointer.</source>
        <translation>对若干轨迹或日志中预加载或常被读取的每一项，判断它是否稳定、是否几乎每次运行都用到，并建议预加载还是用指针。</translation>
    </message>
    <message>
        <source>Asks: %1</source>
        <translation>请求：%1</translation>
    </message>
    <message>
        <source>Assembling the next request…</source>
        <translation>正在组装下一个请求…</translation>
    </message>
    <message>
        <source>Assembling…</source>
        <translation>正在组装…</translation>
    </message>
    <message>
        <source>Assuming %1 tokens. Give the true size with --window.</source>
        <translation>假定为 %1 token。请用 --window 给出实际大小。</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>前 %1</translation>
    </message>
    <message>
        <source>At about</source>
        <translation>约在</translation>
    </message>
    <message>
        <source>At byte</source>
        <translation>字节位置</translation>
    </message>
    <message>
        <source>At least %1.</source>
        <translation>至少为 %1。</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Attempt %1 failed and was repeated after %2 ms: %3</source>
        <translation>第 %1 次尝试失败，%2 毫秒后已重试：%3</translation>
    </message>
    <message>
        <source>BM25 ranks chunks by the words that they share with the query. Embeddings rank them by meaning.</source>
        <translation>BM25 按与查询共有的词给片段排序，嵌入则按语义排序。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Back to the value that it started with</source>
        <translation>恢复为初始值</translation>
    </message>
    <message>
        <source>Base &amp;URL</source>
        <translation>基础 &amp;URL</translation>
    </message>
    <message>
        <source>Base URL</source>
        <translation>基础 URL</translation>
    </message>
    <message>
        <source>Became</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Before and &amp;After…</source>
        <translation>前后对比(&amp;A)…</translation>
    </message>
    <message>
        <source>Before and After</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Before and After…</source>
        <translation>前后对比…</translation>
    </message>
    <message>
        <source>Before input processed passes</source>
        <translation>输入处理量将超过</translation>
    </message>
    <message>
        <source>Before spending could pass</source>
        <translation>支出可能超过</translation>
    </message>
    <message>
        <source>Before/after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Below the minimum of %1 tokens that is cached</source>
        <translation>低于 %1 token 的缓存下限</translation>
    </message>
    <message>
        <source>Below the minimum of %1 tokens, so nothing is cached</source>
        <translation>低于 %1 token 的下限，因此不缓存</translation>
    </message>
    <message>
        <source>Beyond %1 files the workspace is padded with reworded copies of its own, which keep %2 of their words. Real code may match a search more often, or less.</source>
        <translation>超过 %1 个文件后，工作区用自身文件的改写副本填充，副本保留原文 %2 的词。真实代码被搜索匹配到的频率可能更高，也可能更低。</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Block as &amp;Text</source>
        <translation>以文本显示块(&amp;T)</translation>
    </message>
    <message>
        <source>Block as To&amp;kens</source>
        <translation>以 token 显示块(&amp;K)</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>分支 %1</translation>
    </message>
    <message>
        <source>Branch %1 of %2.</source>
        <translation>分支 %1，共 %2 个。</translation>
    </message>
    <message>
        <source>Branch %1, forked at call %2</source>
        <translation>分支 %1，分叉于调用 %2</translation>
    </message>
    <message>
        <source>Break the cache</source>
        <translation>会使缓存失效</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>失效次数</translation>
    </message>
    <message>
        <source>Brings a workspace's index up to date. It is kept in your cache folder.</source>
        <translation>更新工作区的索引。索引保存在你的缓存文件夹中。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Browsing · %1 tokens to add, %2</source>
        <translation>浏览中 · 加入需 %1 token（%2）</translation>
    </message>
    <message>
        <source>Bug hunt</source>
        <translation>Bug 排查</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message numerus="yes">
        <source>But %Ln call(s) would have lacked content that the model used, so a real run would have had to read it again, or gone otherwise.</source>
        <translation><numerusform>但有 %Ln 次调用会缺少模型用到的内容，真实运行将不得不重新读取，或走上另一条路。</numerusform></translation>
    </message>
    <message>
        <source>By call</source>
        <translation>按调用</translation>
    </message>
    <message>
        <source>By call %1, “%2” had been asked again while its result was in the window.</source>
        <translation>截至调用 %1，“%2”的结果仍在窗口中，却被再次请求。</translation>
    </message>
    <message>
        <source>By repository</source>
        <translation>按仓库</translation>
    </message>
    <message>
        <source>By team size</source>
        <translation>按团队规模</translation>
    </message>
    <message>
        <source>By the calls that have a price, the cost (%1) is %2 → %3.</source>
        <translation>只计有价格的调用，成本（%1）为 %2 → %3。</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>清空(&amp;L)…</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>继续(&amp;O)</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Cache break</source>
        <translation>缓存失效</translation>
    </message>
    <message>
        <source>Cache breakpoint</source>
        <translation>缓存断点</translation>
    </message>
    <message>
        <source>Cache broke here: %1 read, %2 written (%3)</source>
        <translation>缓存在此失效：读取 %1，写入 %2（%3）</translation>
    </message>
    <message>
        <source>Cache hit rate</source>
        <translation>缓存命中率</translation>
    </message>
    <message>
        <source>Cache hits</source>
        <translation>缓存命中</translation>
    </message>
    <message>
        <source>Cache is cold: %1 read, %2 written (%3)</source>
        <translation>冷缓存：读取 %1，写入 %2（%3）</translation>
    </message>
    <message>
        <source>Cache lifetime</source>
        <translation>缓存有效期</translation>
    </message>
    <message>
        <source>Cache lifetimes</source>
        <translation>缓存有效期</translation>
    </message>
    <message>
        <source>Cache marks</source>
        <translation>缓存标记</translation>
    </message>
    <message>
        <source>Cache minimum</source>
        <translation>缓存下限</translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation>缓存未命中</translation>
    </message>
    <message>
        <source>Cache prefix</source>
        <translation>缓存前缀</translation>
    </message>
    <message>
        <source>Cache prefix ends here: %1 read, %2</source>
        <translation>缓存前缀到此为止：读取 %1（%2）</translation>
    </message>
    <message>
        <source>Cache prefix ends: %1 read, %2 written (%3)</source>
        <translation>缓存前缀终点：读取 %1，写入 %2（%3）</translation>
    </message>
    <message>
        <source>Cache read</source>
        <translation>缓存读取</translation>
    </message>
    <message>
        <source>Cache rewritten</source>
        <translation>缓存重写</translation>
    </message>
    <message>
        <source>Cache rule</source>
        <translation>缓存规则</translation>
    </message>
    <message>
        <source>Cache write</source>
        <translation>缓存写入</translation>
    </message>
    <message>
        <source>Cache: %1</source>
        <translation>缓存：%1</translation>
    </message>
    <message>
        <source>Cache: %1 read, %2 written, %3</source>
        <translation>缓存：读取 %1，写入 %2（%3）</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>调用 %1</translation>
    </message>
    <message>
        <source>Call %1 gave a summary of %2 tokens where %3 fit, so one was made by extraction, without a model.</source>
        <translation>调用 %1 给出的摘要有 %2 token，而只放得下 %3，已改为抽取生成，未使用模型。</translation>
    </message>
    <message>
        <source>Call %1 gave no usable summary or cards, so they were made by extraction, without a model.</source>
        <translation>调用 %1 没有给出可用的摘要或证据卡，已改为抽取生成，未使用模型。</translation>
    </message>
    <message>
        <source>Call %1 has no block “%2”.</source>
        <translation>调用 %1 中没有块“%2”。</translation>
    </message>
    <message>
        <source>Call %1 held %2 tokens, and the call before it %3.</source>
        <translation>调用 %1 有 %2 token，而前一次调用有 %3。</translation>
    </message>
    <message>
        <source>Call %1 lost %2 cached tokens.</source>
        <translation>调用 %1 损失了 %2 个已缓存的 token。</translation>
    </message>
    <message>
        <source>Call %1 of %2</source>
        <translation>调用 %1 / %2</translation>
    </message>
    <message>
        <source>Call %1 was sent a stale block: %2.</source>
        <translation>调用 %1 带有过时的块：%2。</translation>
    </message>
    <message>
        <source>Call %1 would have lacked %2, and its reply uses “%3” from there.</source>
        <translation>调用 %1 会缺少 %2，而其回复用到了其中的“%3”。</translation>
    </message>
    <message>
        <source>Call %1 would not have fitted: it holds %2 tokens, and there is room for %3.</source>
        <translation>调用 %1 会放不下：它有 %2 token，而空间只有 %3。</translation>
    </message>
    <message>
        <source>Call %1 · %2</source>
        <translation>调用 %1 · %2</translation>
    </message>
    <message>
        <source>Call %1, %2. With --json, the call's decisions name them.</source>
        <translation>调用 %1，%2。加上 --json，可在该调用的 decisions 中看到它们的名称。</translation>
    </message>
    <message>
        <source>Call %1, %2: %3</source>
        <translation>调用 %1，%2：%3</translation>
    </message>
    <message>
        <source>Call %1: %2</source>
        <translation>调用 %1：%2</translation>
    </message>
    <message>
        <source>Call %1: the arguments for “%2” were not a JSON object. The model was told and can try again; if it keeps failing, allow more output or use a stronger model.</source>
        <translation>调用 %1：“%2”的参数不是 JSON 对象。已告知模型，它可以重试；如果一再失败，请允许更多输出或换用更强的模型。</translation>
    </message>
    <message>
        <source>Call %1: the model wrote a tool call as plain text, so nothing ran. Use a model and a chat template that support tools.</source>
        <translation>调用 %1：模型把工具调用写成了纯文本，因此什么都没运行。请使用支持工具的模型和对话模板。</translation>
    </message>
    <message>
        <source>Call %1: the server reported %2 input tokens where about %3 were sent, so it probably cut the prompt. Enlarge its context, or set the window to the size it really has.</source>
        <translation>调用 %1：发送了约 %3 token，服务器却只上报 %2 个输入 token，很可能截断了提示词。请增大其上下文，或把窗口设为它的实际大小。</translation>
    </message>
    <message>
        <source>Call of the main agent</source>
        <translation>主 Agent 的调用</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Calls that wrote summaries or cards: %1. Calls that only asked for a material back: %2. Their input: %3 tokens, %4.</source>
        <translation>生成摘要或证据卡的调用：%1 次。仅为回读材料的调用：%2 次。其输入共 %3 token（%4）。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Cancelled. Its parent was told:</source>
        <translation>已取消。父 Agent 收到的是：</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was sent.</source>
        <translation>已取消，未发送任何内容。</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Candidates for %1, which entered at call %2</source>
        <translation>%1（于调用 %2 进入）的候选</translation>
    </message>
    <message>
        <source>Cannot be seen</source>
        <translation>无法观察</translation>
    </message>
    <message>
        <source>Cannot copy %1 in order to read it: %2.</source>
        <translation>无法复制 %1 以供读取：%2。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>无法删除 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2.</source>
        <translation>无法监听端口 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot make a scratch folder: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder for %1: %2.</source>
        <translation>无法为 %1 创建临时文件夹：%2。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1 for the traces.</source>
        <translation>无法创建存放轨迹的文件夹 %1。</translation>
    </message>
    <message>
        <source>Cannot open Cline session %1. %2</source>
        <translation>无法打开 Cline 会话 %1。%2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot read %1: permission denied.</source>
        <translation>无法读取 %1：没有权限。</translation>
    </message>
    <message>
        <source>Cannot read the git history: %1.</source>
        <translation>无法读取 git 历史：%1。</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>无法删除 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot run ripgrep in %1: %2.</source>
        <translation>无法在 %1 中运行 ripgrep：%2。</translation>
    </message>
    <message>
        <source>Cannot save the language in %1.</source>
        <translation>无法把语言设置保存到 %1。</translation>
    </message>
    <message>
        <source>Cannot save the trace to %1: %2.</source>
        <translation>无法把轨迹保存到 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot start Workset again: %1.</source>
        <translation>无法重新启动 Workset：%1。</translation>
    </message>
    <message>
        <source>Cannot start the editor “%1”. Change it with Editor Command, in the File menu.</source>
        <translation>无法启动编辑器“%1”。请在“文件”菜单的“编辑器命令”中修改。</translation>
    </message>
    <message>
        <source>Cannot start “%1”: %2</source>
        <translation>无法启动“%1”：%2</translation>
    </message>
    <message>
        <source>Cannot start “%1”: there is no such program.</source>
        <translation>无法启动“%1”：程序不存在。</translation>
    </message>
    <message>
        <source>Cannot unpack %1: %2.</source>
        <translation>无法解包 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot unpack the demo to %1: %2.</source>
        <translation>无法把演示项目解包到 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write a temporary file: %1.</source>
        <translation>无法写入临时文件：%1。</translation>
    </message>
    <message>
        <source>Cannot write in the scratch folder %1.</source>
        <translation>无法写入临时文件夹 %1。</translation>
    </message>
    <message>
        <source>Cannot write the notes in %1. The disk may be full or read-only.</source>
        <translation>无法写入 %1 中的笔记。磁盘可能已满或只读。</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>无法写出结果：%1。</translation>
    </message>
    <message>
        <source>Cap for the run</source>
        <translation>本次运行上限</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>证据卡</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>能力目录</translation>
    </message>
    <message>
        <source>Cause unknown: it may lie in what is not logged</source>
        <translation>原因不明：可能在日志未记录的部分</translation>
    </message>
    <message>
        <source>Cause unknown: the provider missed or evicted an unchanged prefix</source>
        <translation>原因不明：前缀未变，但服务商未命中或已将其淘汰</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Change files under a run, and chart what goes stale</source>
        <translation>在运行中改动文件，绘制过时情况</translation>
    </message>
    <message>
        <source>Change one or more of the terms above, and press Run.</source>
        <translation>修改上方的一项或多项条件，然后点击“运行”。</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>修改：%1</translation>
    </message>
    <message>
        <source>Changed: %1.</source>
        <translation>改动：%1。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化次数</translation>
    </message>
    <message>
        <source>Chart a model's recall by position and noise</source>
        <translation>按位置与噪声绘制模型的召回率</translation>
    </message>
    <message>
        <source>Chart cost against the size of the workspace</source>
        <translation>绘制成本随工作区规模的变化</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>图表：%1</translation>
    </message>
    <message>
        <source>Cheapest above</source>
        <translation>此后最便宜</translation>
    </message>
    <message>
        <source>Cheapest below</source>
        <translation>此前最便宜</translation>
    </message>
    <message>
        <source>Check its certificate; a local server usually wants http://.</source>
        <translation>请检查其证书；本地服务器通常应使用 http://。</translation>
    </message>
    <message>
        <source>Check that the model makes embeddings.</source>
        <translation>请确认该模型是嵌入模型。</translation>
    </message>
    <message>
        <source>Check the base URL, %1; for this API it has the form %2.</source>
        <translation>请检查基础 URL %1；此 API 的地址形如 %2。</translation>
    </message>
    <message>
        <source>Check the key in %1.</source>
        <translation>请检查密钥（来源：%1）。</translation>
    </message>
    <message>
        <source>Check the model's name too.</source>
        <translation>也请检查模型名。</translation>
    </message>
    <message>
        <source>Check the network and the base URL.</source>
        <translation>请检查网络和基础 URL。</translation>
    </message>
    <message>
        <source>Check the network, any proxy and the base URL.</source>
        <translation>请检查网络、代理和基础 URL。</translation>
    </message>
    <message>
        <source>Check the parameters, and that the model can call tools.</source>
        <translation>请检查参数，并确认模型支持工具调用。</translation>
    </message>
    <message>
        <source>Check what your key and account may use.</source>
        <translation>请检查密钥和账号的权限。</translation>
    </message>
    <message>
        <source>Check whether the harness or the server drops history without telling the model.</source>
        <translation>检查框架或服务器是否在未告知模型的情况下丢弃了历史。</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>核对日期</translation>
    </message>
    <message>
        <source>Checked by you</source>
        <translation>你已核实</translation>
    </message>
    <message>
        <source>Checks a trace or a log for a harness's CI. The exit status is 1 if a check does not hold, or if the trace is empty.
Rules: %1.</source>
        <translation>检查轨迹或日志，供 Agent 框架的 CI 使用。有检查未通过或轨迹为空时，退出码为 1。
规则：%1。</translation>
    </message>
    <message>
        <source>Choose a Strate&amp;gy…</source>
        <translation>选择策略(&amp;G)…</translation>
    </message>
    <message>
        <source>Choose a Trace or a Log</source>
        <translation>选择轨迹或日志</translation>
    </message>
    <message numerus="yes">
        <source>Choose a call with --call N. This trace has %Ln call(s).</source>
        <translation><numerusform>请用 --call N 选择调用。此轨迹有 %Ln 次调用。</numerusform></translation>
    </message>
    <message>
        <source>Choose a file of tasks and the folder of their repositories, and press Run.</source>
        <translation>选择任务文件和存放其仓库的文件夹，然后点击“运行”。</translation>
    </message>
    <message>
        <source>Choose a line that was found to change, or type part of any line of the prompt.</source>
        <translation>选择已发现会变化的行，或输入提示词中任意一行的部分文字。</translation>
    </message>
    <message>
        <source>Choose a script.</source>
        <translation>请选择脚本。</translation>
    </message>
    <message>
        <source>Choose a session.</source>
        <translation>请选择会话。</translation>
    </message>
    <message>
        <source>Choose a task file: JSON Lines with id, repo, commit, task and gold.</source>
        <translation>请选择任务文件：含 id、repo、commit、task 和 gold 的 JSON Lines。</translation>
    </message>
    <message>
        <source>Choose an older trace or log. The change in cost is split into more calls, model price, cache misses, output and what grew.</source>
        <translation>请选择较早的轨迹或日志。成本变化将拆分为调用次数、模型价格、缓存未命中、输出和输入增长几项。</translation>
    </message>
    <message>
        <source>Choose an option</source>
        <translation>选择选项</translation>
    </message>
    <message>
        <source>Choose at least one strategy.</source>
        <translation>请至少选择一种策略。</translation>
    </message>
    <message>
        <source>Choose one from its list of models.</source>
        <translation>请从其模型列表中选择。</translation>
    </message>
    <message>
        <source>Choose smaller sizes.</source>
        <translation>请选择更小的长度。</translation>
    </message>
    <message>
        <source>Choose the folder that holds a git repository for each owner+name.</source>
        <translation>请选择存放 git 仓库的文件夹，每个 owner+name 对应一个仓库。</translation>
    </message>
    <message>
        <source>Choose this setting once for the whole conversation.</source>
        <translation>整段对话中，此设置只选定一次。</translation>
    </message>
    <message>
        <source>Choose two or more strategies.</source>
        <translation>请至少选择两种策略。</translation>
    </message>
    <message>
        <source>Choose two traces or logs that can be read, and their costs are compared here.</source>
        <translation>选择两份可读取的轨迹或日志，这里会对比它们的成本。</translation>
    </message>
    <message>
        <source>Chooses the changes (default 1).</source>
        <translation>决定改动的内容（默认为 1）。</translation>
    </message>
    <message>
        <source>Chooses the facts and the text (default 1).</source>
        <translation>决定事实和文本（默认为 1）。</translation>
    </message>
    <message>
        <source>Chooses the subsets and the generated files (default 1).</source>
        <translation>决定子集和生成的文件（默认为 1）。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Claude Code counted more tokens than its logged calls hold: %1 fresh input, %2 cache write, %3 cache read and %4 output. It does not log some calls, such as the one for a title. They are not in the totals.</source>
        <translation>Claude Code 统计的 token 多于日志中各调用之和：未缓存输入 %1，缓存写入 %2，缓存读取 %3，输出 %4。有些调用（如生成标题）它不写入日志，这些未计入总数。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Clear all…</source>
        <translation>全部清空…</translation>
    </message>
    <message>
        <source>Clear the index</source>
        <translation>清空索引</translation>
    </message>
    <message>
        <source>Clear the notes</source>
        <translation>清空笔记</translation>
    </message>
    <message>
        <source>Cleared the notes. Earlier versions can be restored.</source>
        <translation>已清空笔记。旧版本仍可恢复。</translation>
    </message>
    <message>
        <source>Click or press Enter to open its trace.</source>
        <translation>点击或按 Enter 打开其轨迹。</translation>
    </message>
    <message>
        <source>Click to open the trace.</source>
        <translation>点击打开轨迹。</translation>
    </message>
    <message>
        <source>Click to sort.</source>
        <translation>点击排序。</translation>
    </message>
    <message>
        <source>Cline saves this address. Run cline auth again after recording.</source>
        <translation>Cline 会保存此地址。录制结束后请重新运行 cline auth。</translation>
    </message>
    <message>
        <source>Cline takes its address from cline auth, and from no variable.</source>
        <translation>Cline 的地址来自 cline auth，不读取任何变量。</translation>
    </message>
    <message>
        <source>Cline's log loses reasoning tokens, so output and cost may be too low, and it omits compaction calls. It also differs from the wire: prompts and long results are shown as Cline sends them by default. Record through the proxy for exact figures.</source>
        <translation>Cline 的日志会丢失推理 token，因此输出和成本可能偏低，而且不含压缩调用。日志与实际请求也有出入：提示词和长结果按 Cline 默认的发送方式显示。要得到准确数字，请通过代理录制。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Closest</source>
        <translation>最接近者</translation>
    </message>
    <message>
        <source>Codex tries a WebSocket first. The proxy declines, so Codex uses HTTP and sends its whole history with each call.</source>
        <translation>Codex 会先尝试 WebSocket。代理拒绝后，它改用 HTTP，每次调用都发送完整历史。</translation>
    </message>
    <message>
        <source>Cold: there was nothing to reuse yet</source>
        <translation>冷缓存：尚无可复用的内容</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Commands and Keys</source>
        <translation>命令与快捷键</translation>
    </message>
    <message>
        <source>Common prefix</source>
        <translation>公共前缀</translation>
    </message>
    <message>
        <source>Compacted by the provider (opaque)</source>
        <translation>已由服务商压缩（不透明）</translation>
    </message>
    <message>
        <source>Compacted: a shorter form replaced the cached history</source>
        <translation>已压缩：已缓存的历史被更短的形式取代</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Compare with the newest</source>
        <translation>与最新版对比</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在对比…</translation>
    </message>
    <message>
        <source>Comparison: %1</source>
        <translation>对比：%1</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Content that the model used and would have lacked</source>
        <translation>模型用到、但重放中会缺失的内容</translation>
    </message>
    <message>
        <source>Content was fetched again after it was dropped</source>
        <translation>内容丢弃后又被重新获取</translation>
    </message>
    <message>
        <source>Context map</source>
        <translation>上下文图</translation>
    </message>
    <message>
        <source>Context maps, on one scale</source>
        <translation>同一比例下的上下文图</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy without line numbers</source>
        <translation>复制（不含行号）</translation>
    </message>
    <message>
        <source>Copying files for the terminal</source>
        <translation>正在为终端复制文件</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Cost of a run</source>
        <translation>单次运行的成本</translation>
    </message>
    <message>
        <source>Cost of a run, at %1 a round trip</source>
        <translation>单次运行的成本（每次往返 %1）</translation>
    </message>
    <message>
        <source>Cost of a session</source>
        <translation>单个会话的成本</translation>
    </message>
    <message>
        <source>Cost of a session's first call</source>
        <translation>会话首次调用的成本</translation>
    </message>
    <message>
        <source>Cost so far</source>
        <translation>累计成本</translation>
    </message>
    <message>
        <source>Cost, no cache</source>
        <translation>无缓存成本</translation>
    </message>
    <message>
        <source>Costs are %1, at the profiles' prices.</source>
        <translation>成本为%1值，按模型档案的价格计算。</translation>
    </message>
    <message>
        <source>Count the tokens in files</source>
        <translation>统计文件的 token 数</translation>
    </message>
    <message>
        <source>Count, cache and price every call under this profile.</source>
        <translation>所有调用都按此档案计数、缓存和计价。</translation>
    </message>
    <message>
        <source>Count, cache and price under this profile: a name from “workset profiles”, or a file.</source>
        <translation>按此模型档案计数、缓存和计价：“workset profiles”列出的名称，或文件。</translation>
    </message>
    <message>
        <source>Count, cache and price under this profile: a name or a file.</source>
        <translation>按此模型档案计数、缓存和计价：名称或文件。</translation>
    </message>
    <message>
        <source>Counted: %1</source>
        <translation>计数：%1</translation>
    </message>
    <message>
        <source>Counts are dropped/found. It goes by wording, so a paraphrase may be listed as dropped. What bears most on the task comes first.</source>
        <translation>数字为“丢失数/总数”。比对依据字面，换了说法的内容也可能算作丢失。与任务最相关的排在前面。</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉点</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>交叉点</translation>
    </message>
    <message>
        <source>Cut by the harness</source>
        <translation>被框架截短</translation>
    </message>
    <message>
        <source>Cut by the server</source>
        <translation>被服务器截断</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>每日时长</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>Decides the arrivals and the engineers. The default is 1.</source>
        <translation>决定会话的到达时间和各位工程师。默认为 1。</translation>
    </message>
    <message>
        <source>Decides the random choices. The same seed makes the same choices again.</source>
        <translation>决定随机选择的结果。种子相同，选择就相同。</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete all versions too, for good</source>
        <translation>同时永久删除所有版本</translation>
    </message>
    <message>
        <source>Delete the index, with its vectors.</source>
        <translation>删除索引及其向量。</translation>
    </message>
    <message>
        <source>Delete this workspace's index? It is built again when it is next needed, and every chunk must then be embedded again.</source>
        <translation>删除此工作区的索引？下次用到时会重建，所有片段都须重新嵌入。</translation>
    </message>
    <message>
        <source>Deleted the notes and all their versions.</source>
        <translation>已删除笔记及其所有版本。</translation>
    </message>
    <message>
        <source>Depth of the fact</source>
        <translation>事实所在深度</translation>
    </message>
    <message>
        <source>Depths in percent</source>
        <translation>深度（%）</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Does the model find a fact as the text around it grows?</source>
        <translation>周围的文本越来越长，模型还能找到那条事实吗？</translation>
    </message>
    <message>
        <source>Dollars for a million tokens, as in cache_read=0.3.</source>
        <translation>每百万 token 的美元价格，如 cache_read=0.3。</translation>
    </message>
    <message>
        <source>Drop Block</source>
        <translation>丢弃块</translation>
    </message>
    <message>
        <source>Drop it to open it</source>
        <translation>松开即可打开</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>丢失的内容</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>已丢弃：%1</translation>
    </message>
    <message>
        <source>Each call's window will be a column here.</source>
        <translation>每次调用的窗口在这里占一根柱子。</translation>
    </message>
    <message>
        <source>Each engineer's sessions in a day. The default is 1.</source>
        <translation>每位工程师每天的会话数。默认为 1。</translation>
    </message>
    <message>
        <source>Each has another fact, and other text.</source>
        <translation>每次试验使用不同的事实和文本。</translation>
    </message>
    <message>
        <source>Each model call will be a row here. Open a folder, a demo, a trace or a log.</source>
        <translation>每次模型调用在这里占一行。请打开文件夹、演示项目、轨迹或日志。</translation>
    </message>
    <message>
        <source>Each model call will be a row here. Type a task and press Run.</source>
        <translation>每次模型调用在这里占一行。输入任务，然后点击“运行”。</translation>
    </message>
    <message>
        <source>Each point is one run of one task, from a cold cache. Every workspace holds %1.</source>
        <translation>每个点是同一任务从冷缓存开始的一次运行。每个工作区都包含 %1。</translation>
    </message>
    <message>
        <source>Each row is one request to the model, with its blocks in the order sent. The line under a row shows what was read from the cache and what was written to it. Ctrl and the wheel zoom.</source>
        <translation>每行是发给模型的一个请求，各块按发送顺序排列。行下方的线表示缓存读取和写入的部分。按住 Ctrl 滚动滚轮可缩放。</translation>
    </message>
    <message>
        <source>Each run's largest window, on one scale</source>
        <translation>同一比例下各次运行的窗口峰值</translation>
    </message>
    <message>
        <source>Each step sets up a run and frames the panel to look at. Its figures are measured as you go; point at one to see how.</source>
        <translation>每一步都会准备一次运行，并框出要看的面板。其中的数字都是现场测量的，悬停可查看测量方法。</translation>
    </message>
    <message>
        <source>Each strategy ran once, and a model varies from run to run. The server's cache cannot be cleared, so a run may read what another left there.</source>
        <translation>每种策略只运行了一次，而模型每次的表现会有波动。服务器的缓存无法清空，一次运行可能读到另一次留下的缓存。</translation>
    </message>
    <message>
        <source>Each strategy runs twice: never refreshed, and with its preloads and index made anew this often.</source>
        <translation>每个策略运行两次：一次从不刷新，一次按此间隔重建预加载内容和索引。</translation>
    </message>
    <message>
        <source>Each task</source>
        <translation>各任务</translation>
    </message>
    <message>
        <source>Each ticked strategy gets a run of its own, from a cold cache.</source>
        <translation>勾选的每个策略各运行一次，都从冷缓存开始。</translation>
    </message>
    <message>
        <source>Eager</source>
        <translation>全量</translation>
    </message>
    <message>
        <source>Eager loading</source>
        <translation>全量预填充</translation>
    </message>
    <message>
        <source>Earlier reasoning</source>
        <translation>先前的推理</translation>
    </message>
    <message>
        <source>Earlier replies</source>
        <translation>先前的回复</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>以往的运行</translation>
    </message>
    <message>
        <source>Earlier turns, which the server kept</source>
        <translation>先前的轮次，由服务器保存</translation>
    </message>
    <message>
        <source>Edit &amp;System Prompt…</source>
        <translation>编辑系统提示词(&amp;S)…</translation>
    </message>
    <message>
        <source>Edit a Long T&amp;ask…</source>
        <translation>编辑长任务(&amp;A)…</translation>
    </message>
    <message>
        <source>Edit the Chosen One…</source>
        <translation>编辑所选策略…</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Editor &amp;Command…</source>
        <translation>编辑器命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Edits, adds and deletes files between calls, in a scratch copy. Shows how much of what each strategy relies on is wrong, and what refreshing it costs. DIR is demo:shop by default.</source>
        <translation>在临时副本中，于调用之间编辑、添加和删除文件，显示各策略依赖的内容有多少已不正确，以及刷新的成本。DIR 默认为 demo:shop。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message numerus="yes">
        <source>Embedded %Ln chunk(s).</source>
        <translation><numerusform>已嵌入 %Ln 个片段。</numerusform></translation>
    </message>
    <message>
        <source>Embedding chunks</source>
        <translation>正在嵌入片段</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Ends in</source>
        <translation>止于</translation>
    </message>
    <message>
        <source>Ends the run, also in the middle of a call.</source>
        <translation>结束运行，即使调用尚未完成。</translation>
    </message>
    <message>
        <source>Engineers</source>
        <translation>工程师人数</translation>
    </message>
    <message>
        <source>Enter admits %1 tokens (%2): %3</source>
        <translation>按 Enter 准入 %1 token（%2）：%3</translation>
    </message>
    <message>
        <source>Enter ends the hunt with this answer.</source>
        <translation>按 Enter 以此答案结束排查。</translation>
    </message>
    <message>
        <source>Enter runs it and admits the result, whose size is not known before.</source>
        <translation>按 Enter 运行并准入结果，其大小无法预知。</translation>
    </message>
    <message>
        <source>Enter starts the offline explorer as a subagent. Only its report is admitted.</source>
        <translation>按 Enter 启动离线探索器作为子 Agent，只准入它的报告。</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Environment variables to pass on to it. Only their names are saved.</source>
        <translation>要传给它的环境变量。只保存变量名。</translation>
    </message>
    <message>
        <source>Equal distances stand for equal ratios, not equal differences.</source>
        <translation>距离相等表示比值相等，而非差值相等。</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Estimated cost: %1, or %2 with no cache.</source>
        <translation>估算成本：%1；无缓存时为 %2。</translation>
    </message>
    <message>
        <source>Estimated: %1</source>
        <translation>估算：%1</translation>
    </message>
    <message>
        <source>Estimating the cost</source>
        <translation>正在估算成本</translation>
    </message>
    <message>
        <source>Even with nothing changed, call %1 replays differently, so part of the difference is not the change's doing.</source>
        <translation>即使不做任何改动，调用 %1 的重放结果也不同，因此部分差值并非改动所致。</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Every call is taken to be like a run's first. Later ones are longer, but may be read from the cache.</source>
        <translation>假定每次调用都与首次调用相当。后面的调用更长，但可能命中缓存。</translation>
    </message>
    <message>
        <source>Every change to them, the newest first</source>
        <translation>笔记的每次修改，最新的在前</translation>
    </message>
    <message>
        <source>Every file in %1 is ignored: by .gitignore, or for being in one of %2.</source>
        <translation>%1 中的文件全被忽略：或因 .gitignore，或因位于 %2 之一。</translation>
    </message>
    <message>
        <source>Every file that the model may read</source>
        <translation>模型可以读取的所有文件</translation>
    </message>
    <message>
        <source>Every file was read. Any that cannot be is listed here, with the cause.</source>
        <translation>所有文件均已读取。读不了的文件会连同原因列在这里。</translation>
    </message>
    <message>
        <source>Every line that changes</source>
        <translation>所有会变化的行</translation>
    </message>
    <message>
        <source>Every model that it uses must be one that the upstream serves.</source>
        <translation>它用到的每个模型都必须是上游提供的。</translation>
    </message>
    <message>
        <source>Every run is saved as a trace, and will be listed here with the folders and logs that you open.</source>
        <translation>每次运行都会保存为轨迹，与你打开过的文件夹和日志一起列在这里。</translation>
    </message>
    <message>
        <source>Everyone shares one cache, which evicts nothing early. A real provider's routing, eviction and limits for each key or organisation can only lower these hit rates.</source>
        <translation>所有人共用一个缓存，且不会提前淘汰。真实服务商的路由、淘汰机制以及按密钥或组织的限额，只会让命中率更低。</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Everything in version %1</source>
        <translation>版本 %1 的全部内容</translation>
    </message>
    <message>
        <source>Everything that the model is given in the selected call. While the run is not moving, right-click a block to pin, offload or drop it.</source>
        <translation>所选调用中交给模型的全部内容。运行停下时，右键点击块可将其固定、卸载或丢弃。</translation>
    </message>
    <message>
        <source>Evidence card</source>
        <translation>证据卡</translation>
    </message>
    <message>
        <source>Evidence cards</source>
        <translation>证据卡</translation>
    </message>
    <message>
        <source>Exactly one option must come out right, and the measurement makes it %1.</source>
        <translation>正确选项必须恰好有一个，但按测量结果有 %1 个。</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Expected a plain number, found “%1”.</source>
        <translation>应为纯数字，实为“%1”。</translation>
    </message>
    <message>
        <source>Expected a whole number from %1 to %2, found “%3”.</source>
        <translation>应为 %1 到 %2 的整数，实为“%3”。</translation>
    </message>
    <message>
        <source>Expected keys here, from: %1.</source>
        <translation>此处应为键，可选：%1。</translation>
    </message>
    <message>
        <source>Expected names here, each followed by a colon.</source>
        <translation>此处应为名称，每个名称后跟冒号。</translation>
    </message>
    <message>
        <source>Expected text here. If it has a colon or starts with a sign, put it in quotes.</source>
        <translation>此处应为文本。如果含冒号或以符号开头，请加上引号。</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Expired: too long since the prefix was last used</source>
        <translation>已过期：距上次使用该前缀太久</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Explain the &amp;Cache…</source>
        <translation>解释缓存(&amp;C)…</translation>
    </message>
    <message>
        <source>Explain why two traces differ in cost</source>
        <translation>解释两个轨迹的成本为何不同</translation>
    </message>
    <message>
        <source>Explains the difference in cost between this session and another.</source>
        <translation>解释此会话与另一个会话的成本差异。</translation>
    </message>
    <message>
        <source>Explains why two traces or logs differ in cost, and compares their first requests.</source>
        <translation>解释两个轨迹或日志的成本为何不同，并对比它们的首个请求。</translation>
    </message>
    <message>
        <source>Explain…</source>
        <translation>解释…</translation>
    </message>
    <message>
        <source>Export a Copy of the Trace</source>
        <translation>导出轨迹副本</translation>
    </message>
    <message>
        <source>Export a Masked Cop&amp;y…</source>
        <translation>导出脱敏副本(&amp;Y)…</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>导出网页</translation>
    </message>
    <message>
        <source>Export as a &amp;Web Page…</source>
        <translation>导出为网页(&amp;W)…</translation>
    </message>
    <message>
        <source>Export as a Web Page…</source>
        <translation>导出为网页…</translation>
    </message>
    <message>
        <source>Export the Hunt</source>
        <translation>导出排查记录</translation>
    </message>
    <message>
        <source>Exported from Workset %1. This page is one file, and makes no request.</source>
        <translation>由 Workset %1 导出。此页面是单个文件，不发出任何请求。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Extra calls</source>
        <translation>额外调用</translation>
    </message>
    <message>
        <source>Extra cost, %1</source>
        <translation>额外成本（%1）</translation>
    </message>
    <message>
        <source>Extracting abstracts</source>
        <translation>正在抽取简介</translation>
    </message>
    <message>
        <source>Extractive summary</source>
        <translation>抽取式摘要</translation>
    </message>
    <message>
        <source>Extractive, unchecked</source>
        <translation>抽取式，未核实</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Fail if FILE costs too much more than this trace or log.</source>
        <translation>FILE 的成本比此轨迹或日志高出太多即失败。</translation>
    </message>
    <message>
        <source>Fail if a call's input is larger than N tokens.</source>
        <translation>某次调用的输入超过 N token 即失败。</translation>
    </message>
    <message>
        <source>Fail if less of the input was read from the cache.</source>
        <translation>输入中读自缓存的比例低于此值即失败。</translation>
    </message>
    <message>
        <source>Fail on a finding of this rule, or on “any”. Repeat it, or use commas.</source>
        <translation>出现此规则的诊断即失败；“any”表示任意规则。可重复指定，或以逗号分隔。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Failed. Its parent was told:</source>
        <translation>失败。父 Agent 收到的是：</translation>
    </message>
    <message>
        <source>Fall Back to the Fuller Text</source>
        <translation>回退到更完整的文本</translation>
    </message>
    <message>
        <source>Fewer calls</source>
        <translation>调用减少</translation>
    </message>
    <message>
        <source>Fewer than two runs reached an answer, so the figures are not comparable.</source>
        <translation>给出答案的运行不足两次，这些数字没有可比性。</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>各项数字</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files and servers that could not be read</source>
        <translation>无法读取的文件和服务器</translation>
    </message>
    <message>
        <source>Files changed a call</source>
        <translation>每次调用改动的文件</translation>
    </message>
    <message>
        <source>Files in the workspace</source>
        <translation>工作区文件数</translation>
    </message>
    <message>
        <source>Files left out</source>
        <translation>未纳入文件</translation>
    </message>
    <message>
        <source>Files of which the selected call holds at least one line.</source>
        <translation>所选调用中至少包含一行内容的文件。</translation>
    </message>
    <message>
        <source>Files shown</source>
        <translation>显示的文件</translation>
    </message>
    <message>
        <source>Files that each strategy is wrong about</source>
        <translation>各策略中信息有误的文件</translation>
    </message>
    <message>
        <source>Files that the model has had lines of</source>
        <translation>模型看到过部分内容的文件</translation>
    </message>
    <message>
        <source>Files that were to be preloaded, but did not fit in the window.</source>
        <translation>本应预加载，但窗口放不下的文件。</translation>
    </message>
    <message>
        <source>Files: %1.</source>
        <translation>文件：%1。</translation>
    </message>
    <message>
        <source>Filter by title, folder, harness, date or id</source>
        <translation>按标题、文件夹、框架、日期或 ID 筛选</translation>
    </message>
    <message>
        <source>Find my sessions</source>
        <translation>查找我的会话</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>诊断（%1）</translation>
    </message>
    <message>
        <source>Findings, the dearest first:</source>
        <translation>诊断（代价高的在前）：</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>First byte</source>
        <translation>首字节</translation>
    </message>
    <message>
        <source>First call</source>
        <translation>首次调用</translation>
    </message>
    <message>
        <source>First file</source>
        <translation>首个文件</translation>
    </message>
    <message>
        <source>First request</source>
        <translation>首个请求</translation>
    </message>
    <message>
        <source>First terms</source>
        <translation>基本术语</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Folder unknown</source>
        <translation>文件夹未知</translation>
    </message>
    <message>
        <source>Folder · %1</source>
        <translation>文件夹 · %1</translation>
    </message>
    <message>
        <source>Follow the system (%1)</source>
        <translation>跟随系统（%1）</translation>
    </message>
    <message>
        <source>Follow-up: %1</source>
        <translation>追问：%1</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln call(s) the log has the output count from before the reply ended, so the output and its cost are too low.</source>
        <translation><numerusform>有 %Ln 次调用在日志中记下的是回复结束前的输出量，因此输出及其成本偏低。</numerusform></translation>
    </message>
    <message>
        <source>For another provider, set its options.baseURL in opencode.json.</source>
        <translation>如使用其他服务商，请在 opencode.json 中设置其 options.baseURL。</translation>
    </message>
    <message>
        <source>For each engineer. Give several to compare them.</source>
        <translation>按每位工程师计。可填多个值进行对比。</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>教师备注</translation>
    </message>
    <message>
        <source>For the teacher: %1</source>
        <translation>教师备注：%1</translation>
    </message>
    <message>
        <source>For the window, the lessons and the command line. Of what a model is sent, only the demos' tasks change. The Chinese translation is model-written.</source>
        <translation>用于界面、课程和命令行。发给模型的内容中，只有演示项目的任务会随之改变。中文译文由模型撰写。</translation>
    </message>
    <message>
        <source>For you alone. The model does not see it.</source>
        <translation>只给你自己看，模型看不到。</translation>
    </message>
    <message>
        <source>For “%1”</source>
        <translation>查询“%1”</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Fork at Call %1</source>
        <translation>在调用 %1 处分叉</translation>
    </message>
    <message>
        <source>Formula: %1</source>
        <translation>公式：%1</translation>
    </message>
    <message>
        <source>Forward every request to one provider or server</source>
        <translation>把所有请求转发给一个服务商或服务器</translation>
    </message>
    <message>
        <source>Forward. In a live run, make the next call.</source>
        <translation>前进。实时运行中则发起下次调用。</translation>
    </message>
    <message>
        <source>Found %1 and %2, in %3.</source>
        <translation>发现 %1、%2，分布在 %3。</translation>
    </message>
    <message>
        <source>Four figures that are easily mixed up, summed up to the selected call.</source>
        <translation>四个容易混淆的指标，统计到所选调用为止。</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>格式开销</translation>
    </message>
    <message>
        <source>Fresh input</source>
        <translation>未缓存输入</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>From %1 files on, %2 no longer fits the window and leaves files out, so its cost levels off.</source>
        <translation>从 %1 个文件起，%2 在窗口中放不下，只能略去部分文件，因此成本不再上升。</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>范围：%1 到 %2。</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln run(s): %1.</source>
        <translation><numerusform>根据 %Ln 次运行：%1。</numerusform></translation>
    </message>
    <message>
        <source>From Workset's model of the provider's cache rules. No provider confirmed it.</source>
        <translation>由 Workset 按服务商的缓存规则模拟得出，未经服务商确认。</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>从文件加载…</translation>
    </message>
    <message>
        <source>From an agent's second call on, the first difference shows here.</source>
        <translation>从 Agent 的第二次调用起，这里会显示第一处差异。</translation>
    </message>
    <message>
        <source>From call</source>
        <translation>起始调用</translation>
    </message>
    <message>
        <source>From line</source>
        <translation>起始行</translation>
    </message>
    <message>
        <source>From the MCP server %1</source>
        <translation>来自 MCP 服务器 %1</translation>
    </message>
    <message>
        <source>From version %1 to version %2</source>
        <translation>从版本 %1 到版本 %2</translation>
    </message>
    <message>
        <source>From what size on does fetching cost less than preloading?</source>
        <translation>规模多大时，按需获取开始比预加载便宜？</translation>
    </message>
    <message>
        <source>Gate a harness's CI on findings and limits</source>
        <translation>按诊断和限额为框架的 CI 把关</translation>
    </message>
    <message>
        <source>Gemini</source>
        <translation>Gemini</translation>
    </message>
    <message>
        <source>Git state</source>
        <translation>Git 状态</translation>
    </message>
    <message>
        <source>Give --out FILE, for the trace.</source>
        <translation>请用 --out FILE 指定轨迹文件。</translation>
    </message>
    <message>
        <source>Give a list of steps, each starting with a dash.</source>
        <translation>请给出步骤列表，每项以短横线开头。</translation>
    </message>
    <message>
        <source>Give a list of two to nine options.</source>
        <translation>请给出含两到九个选项的列表。</translation>
    </message>
    <message>
        <source>Give a pointer the source, the size and the first lines of its content.</source>
        <translation>在指针中写明内容的来源、大小和开头几行。</translation>
    </message>
    <message>
        <source>Give a task with --task or --task-file.</source>
        <translation>请用 --task 或 --task-file 给出任务。</translation>
    </message>
    <message>
        <source>Give at least two different traces: one alone cannot show what users share.</source>
        <translation>请至少给出两个不同的轨迹：只有一个看不出用户之间有何共同之处。</translation>
    </message>
    <message>
        <source>Give either --json or --csv, not both.</source>
        <translation>--json 和 --csv 只能选一个。</translation>
    </message>
    <message>
        <source>Give either --task or --task-file, not both.</source>
        <translation>--task 和 --task-file 只能选一个。</translation>
    </message>
    <message>
        <source>Give either --upstream URL or --script FILE.</source>
        <translation>请给出 --upstream URL 或 --script FILE，二选一。</translation>
    </message>
    <message>
        <source>Give only one of --search, --status and --clear.</source>
        <translation>--search、--status 和 --clear 只能选一个。</translation>
    </message>
    <message>
        <source>Give only the names of variables. Their values come from the environment that Workset was started in.</source>
        <translation>只填变量名。变量的值取自启动 Workset 时的环境。</translation>
    </message>
    <message>
        <source>Give the folder of repositories with --repos.</source>
        <translation>请用 --repos 指定存放仓库的文件夹。</translation>
    </message>
    <message>
        <source>Give the server's base URL, such as http://localhost:8080/v1.</source>
        <translation>请填写服务器的基础 URL，例如 http://localhost:8080/v1。</translation>
    </message>
    <message>
        <source>Give two or more traces or logs to compare.</source>
        <translation>请至少给出两个轨迹或日志用于对比。</translation>
    </message>
    <message>
        <source>Giving the model tools to fetch what it needs. The window stays small, but each step takes a call.</source>
        <translation>给模型工具，让它自己取所需的内容。窗口一直很小，但每一步都要一次调用。</translation>
    </message>
    <message>
        <source>Globs for the files that hold the answer, with spaces between them. Every subset has these.</source>
        <translation>答案所在文件的 glob，以空格分隔。每个子集都包含这些文件。</translation>
    </message>
    <message>
        <source>Go on (Page Down or Enter). A digit chooses an option.</source>
        <translation>继续（Page Down 或 Enter）。按数字键选择选项。</translation>
    </message>
    <message>
        <source>Go on with a saved trace, adding to it unless --out is given. --task is then a follow-up.</source>
        <translation>续跑已保存的轨迹；未给出 --out 时追加到原文件。此时 --task 是追问。</translation>
    </message>
    <message>
        <source>Go on? [y/N]</source>
        <translation>继续吗？[y/N]</translation>
    </message>
    <message>
        <source>Go to Follow-&amp;up or Command</source>
        <translation>转到追问或命令(&amp;U)</translation>
    </message>
    <message>
        <source>Go to Tas&amp;k</source>
        <translation>转到任务(&amp;K)</translation>
    </message>
    <message>
        <source>Harness</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Harness's summary</source>
        <translation>框架的摘要</translation>
    </message>
    <message>
        <source>Harness: %1</source>
        <translation>框架：%1</translation>
    </message>
    <message>
        <source>Harness: %1.</source>
        <translation>框架：%1。</translation>
    </message>
    <message>
        <source>Has a price, for a million tokens</source>
        <translation>有价格（每百万 token）</translation>
    </message>
    <message>
        <source>Hidden from the model: %1</source>
        <translation>对模型隐藏：%1</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Hide matching files. May be repeated.</source>
        <translation>隐藏匹配的文件。可重复指定。</translation>
    </message>
    <message>
        <source>Hides a fact at several depths among growing amounts of the workspace's text, and asks a real model for it.</source>
        <translation>在越来越长的工作区文本中，把一条事实藏在不同深度，再向真实模型提问。</translation>
    </message>
    <message>
        <source>History compacted</source>
        <translation>历史已压缩</translation>
    </message>
    <message>
        <source>History compacted: %1</source>
        <translation>历史已压缩：%1</translation>
    </message>
    <message>
        <source>History edited</source>
        <translation>历史被修改</translation>
    </message>
    <message>
        <source>History edited at “%1”</source>
        <translation>历史在“%1”处被修改</translation>
    </message>
    <message>
        <source>History edited: a file became a pointer</source>
        <translation>历史被修改：文件变成了指针</translation>
    </message>
    <message>
        <source>History edited: a pointer was restored in place</source>
        <translation>历史被修改：指针被原位恢复</translation>
    </message>
    <message>
        <source>History edited: a result became a pointer</source>
        <translation>历史被修改：结果变成了指针</translation>
    </message>
    <message>
        <source>History edited: the end was removed</source>
        <translation>历史被修改：末尾被删除</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Holds a git repository, bare or not, for each owner+name</source>
        <translation>每个 owner+name 对应其中一个 git 仓库，可以是裸仓库</translation>
    </message>
    <message>
        <source>Holds a git repository, bare or not, for each owner+name.</source>
        <translation>每个 owner+name 对应其中一个 git 仓库，可以是裸仓库。</translation>
    </message>
    <message>
        <source>How far from the budget the map may end, above or below. Default: 0, which gives the largest that fits. Aider's is 15.</source>
        <translation>地图大小可偏离预算多少，上下均可。默认为 0，即取放得下的最大地图。Aider 为 15。</translation>
    </message>
    <message>
        <source>How far the experiment has come, or what its result was run on.</source>
        <translation>实验的进度，或得出此结果时的运行条件。</translation>
    </message>
    <message>
        <source>How long the cache keeps an entry, such as 5m or 1h.</source>
        <translation>缓存条目的有效期，例如 5m 或 1h。</translation>
    </message>
    <message>
        <source>How long the cache keeps an entry, such as 5m,1h. The default is the profile's.</source>
        <translation>缓存条目的有效期，例如 5m,1h。默认取自模型档案。</translation>
    </message>
    <message>
        <source>How long the provider keeps a prefix that nobody reads, such as 5m or 1h.</source>
        <translation>前缀无人读取时服务商保留它多久，如 5m 或 1h。</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many chunks make the cut. The default is 8.</source>
        <translation>入选的片段数。默认为 8。</translation>
    </message>
    <message>
        <source>How many files the workspace had in this run.</source>
        <translation>此次运行时工作区的文件数。</translation>
    </message>
    <message>
        <source>How many of its settings differ from the preset that it starts from.</source>
        <translation>有多少项设置与它所基于的预设不同。</translation>
    </message>
    <message>
        <source>How many of the runs preloaded it.</source>
        <translation>有多少次运行预加载了它。</translation>
    </message>
    <message>
        <source>How many of the shared tokens the cache's rules would serve.</source>
        <translation>相同的 token 中，按缓存规则能命中多少。</translation>
    </message>
    <message>
        <source>How many of these were dropped, of those found in the text before</source>
        <translation>之前的文本中找到的此类内容，有多少被丢弃</translation>
    </message>
    <message>
        <source>How many people or agents share the provider's cache.</source>
        <translation>共用服务商缓存的人数或 Agent 数。</translation>
    </message>
    <message>
        <source>How many replies held the hidden fact.</source>
        <translation>包含所藏事实的回复数。</translation>
    </message>
    <message>
        <source>How many replies were scored.</source>
        <translation>参与评分的回复数。</translation>
    </message>
    <message>
        <source>How many tasks were scored.</source>
        <translation>参与评分的任务数。</translation>
    </message>
    <message>
        <source>How many tokens does it hold? [%1]</source>
        <translation>它能容纳多少 token？[%1]</translation>
    </message>
    <message>
        <source>How much does a team gain from sharing a provider's cache, and what in the prefix takes that away?</source>
        <translation>团队共用服务商的缓存能省多少？前缀里的哪些内容会抵消这份收益？</translation>
    </message>
    <message>
        <source>How much more it may cost. The default is %1.</source>
        <translation>允许成本高出多少。默认为 %1。</translation>
    </message>
    <message>
        <source>How much of each file the model can see at the selected call. Selecting a file shows it to you, not to the model.</source>
        <translation>在所选调用中，模型能看到每个文件的多少内容。选中文件只会显示给你，不会给模型。</translation>
    </message>
    <message>
        <source>How much of the file is in the window: all of it, some lines or only its path. Or it was offloaded, or only a subagent read it. A folder counts its files, seen and in all.</source>
        <translation>文件有多少在窗口中：全部、部分行或仅路径；也可能已卸载，或只有子 Agent 读过。文件夹显示其中已见的文件数和文件总数。</translation>
    </message>
    <message>
        <source>How much text the fact was hidden in.</source>
        <translation>这条事实藏在多长的文本中。</translation>
    </message>
    <message>
        <source>How often the line changed.</source>
        <translation>此行变化的次数。</translation>
    </message>
    <message>
        <source>How quickly an offline run goes from call to call.</source>
        <translation>离线运行时，调用之间推进的快慢。</translation>
    </message>
    <message>
        <source>How soon is what was preloaded wrong, and what does refreshing it cost?</source>
        <translation>预加载的内容多久会过时？刷新它的成本是多少？</translation>
    </message>
    <message>
        <source>How the run stands, and the file that its trace is saved in.</source>
        <translation>运行的状态，以及保存其轨迹的文件。</translation>
    </message>
    <message>
        <source>How the two requests differ</source>
        <translation>两个请求的差异</translation>
    </message>
    <message>
        <source>How well a candidate matches the query. Scores can be compared only within one search.</source>
        <translation>候选与查询的匹配程度。得分只能在同一次搜索内比较。</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>排查</translation>
    </message>
    <message>
        <source>I have checked the stale lines against their files</source>
        <translation>我已对照文件核实过时的行</translation>
    </message>
    <message>
        <source>If FILE holds several sessions, the one to take. The default is the newest.</source>
        <translation>FILE 含多个会话时，选用哪一个。默认为最新的。</translation>
    </message>
    <message>
        <source>If HTTP_PROXY is set, add 127.0.0.1 to NO_PROXY.</source>
        <translation>如果设置了 HTTP_PROXY，请把 127.0.0.1 加入 NO_PROXY。</translation>
    </message>
    <message>
        <source>If OLD holds several sessions, the one to take. The default is the newest.</source>
        <translation>OLD 含多个会话时，选用哪一个。默认为最新的。</translation>
    </message>
    <message>
        <source>If it recurs, record the traffic, and check that requests reach one account and one server.</source>
        <translation>如果反复出现，请录制流量，确认请求都发往同一个账号、同一台服务器。</translation>
    </message>
    <message>
        <source>If there is any, the model sees only files that match one of these.</source>
        <translation>如果填写，模型只能看到与其中任一模式匹配的文件。</translation>
    </message>
    <message>
        <source>In</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>In</source>
        <comment>made the cut</comment>
        <translation>入选</translation>
    </message>
    <message>
        <source>In a container or over SSH, 127.0.0.1 is another machine.</source>
        <translation>在容器中或通过 SSH 时，127.0.0.1 指的是另一台机器。</translation>
    </message>
    <message>
        <source>In a file with several sessions, the one to take. The default is the newest.</source>
        <translation>文件含多个会话时，选用哪一个。默认为最新的。</translation>
    </message>
    <message>
        <source>In a scratch copy. Your own files are only read.</source>
        <translation>在临时副本中进行，你的文件只读不写。</translation>
    </message>
    <message>
        <source>In and out</source>
        <translation>移入移出</translation>
    </message>
    <message>
        <source>In exports, leave out all text and keep the sizes.</source>
        <translation>导出时，去掉所有文本，只保留大小。</translation>
    </message>
    <message>
        <source>In exports, mask what looks like a secret or a home folder.</source>
        <translation>导出时，对疑似机密和主目录脱敏。</translation>
    </message>
    <message>
        <source>In its shell</source>
        <translation>在其 shell 中</translation>
    </message>
    <message>
        <source>In that revision the file is binary, too large or a likely secret.</source>
        <translation>在该版本中，此文件是二进制文件、过大或疑似机密。</translation>
    </message>
    <message>
        <source>In the formula “%1”: %2</source>
        <translation>公式“%1”有误：%2</translation>
    </message>
    <message>
        <source>In the harness's shell:</source>
        <translation>在框架的 shell 中：</translation>
    </message>
    <message>
        <source>In the window</source>
        <translation>窗口占用</translation>
    </message>
    <message>
        <source>In tokens processed, %1 overtakes %2 between %3 and %4 files.</source>
        <translation>按 token 处理量，%1 在 %3 到 %4 个文件之间反超 %2。</translation>
    </message>
    <message>
        <source>In total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Include and exclude</source>
        <translation>包含与排除</translation>
    </message>
    <message>
        <source>Include only</source>
        <translation>仅包含</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Index of %1</source>
        <translation>%1 的索引</translation>
    </message>
    <message>
        <source>Index wrong</source>
        <translation>索引有误</translation>
    </message>
    <message>
        <source>Indexing files</source>
        <translation>正在索引文件</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Input not in the log</source>
        <translation>日志未记录的输入</translation>
    </message>
    <message>
        <source>Input summed over all calls of all agents: fresh, written to the cache and read from it.</source>
        <translation>所有 Agent 全部调用的输入之和，包括未缓存、缓存写入和缓存读取。</translation>
    </message>
    <message>
        <source>Input that the provider reported but the log does not hold, often the system prompt and the tools.</source>
        <translation>服务商上报了、但日志中没有的输入，通常是系统提示词和工具。</translation>
    </message>
    <message>
        <source>Input that the provider still had from an earlier request. It usually costs a fraction of fresh input.</source>
        <translation>服务商从先前请求中保留下来的输入。价格通常只有未缓存输入的一小部分。</translation>
    </message>
    <message>
        <source>Input that the provider stored for later requests. Some charge more for it than for fresh input.</source>
        <translation>服务商为后续请求存下的输入。有些服务商对它的收费高于未缓存输入。</translation>
    </message>
    <message>
        <source>Input that was fresh or written to the cache, over all calls.</source>
        <translation>所有调用中未缓存输入与缓存写入之和。</translation>
    </message>
    <message>
        <source>Input that was neither read from the cache nor written to it, at the plain price.</source>
        <translation>既非从缓存读取、也未写入缓存的输入，按原价计费。</translation>
    </message>
    <message>
        <source>Instead of a variable, a key can be kept in the system keychain.</source>
        <translation>密钥也可以不放在环境变量里，而是存入系统钥匙串。</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Instructions, preloaded files, results, pointers and reports that entered the main agent's window. Carrying a block counts once; reading it again counts again.</source>
        <translation>进入过主 Agent 窗口的指令、预加载文件、结果、指针和报告。一个块持续携带只计一次，重新读取则再计一次。</translation>
    </message>
    <message>
        <source>Isolation does not lower the total</source>
        <translation>隔离不会降低总量</translation>
    </message>
    <message>
        <source>It came from a web page.</source>
        <translation>请求来自网页。</translation>
    </message>
    <message>
        <source>It costs %1 less.</source>
        <translation>成本减少 %1。</translation>
    </message>
    <message>
        <source>It costs %1 more.</source>
        <translation>成本增加 %1。</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>除数为零。</translation>
    </message>
    <message>
        <source>It does not ask OpenAI for the usage of a streamed reply. For reported figures, add --no-stream.</source>
        <translation>它不向 OpenAI 索取流式回复的用量。要得到上报值，请加上 --no-stream。</translation>
    </message>
    <message>
        <source>It ended before call %1, after which it has an edit.</source>
        <translation>它在调用 %1 之前就结束了，而该调用之后还有一项编辑。</translation>
    </message>
    <message>
        <source>It ends too early.</source>
        <translation>公式不完整。</translation>
    </message>
    <message>
        <source>It is larger than %1.</source>
        <translation>请求大于 %1。</translation>
    </message>
    <message>
        <source>It is not valid HTTP/1: %1.</source>
        <translation>不是有效的 HTTP/1 请求：%1。</translation>
    </message>
    <message>
        <source>It is the same as in the call before.</source>
        <translation>与上次调用中相同。</translation>
    </message>
    <message>
        <source>It is too long. Name its parts under “figures”.</source>
        <translation>公式太长。请在“figures”下为它的各部分命名。</translation>
    </message>
    <message>
        <source>It leaves out your MCP servers and your embeddings endpoint.</source>
        <translation>不含你的 MCP 服务器和嵌入端点。</translation>
    </message>
    <message>
        <source>It may grow by %1.</source>
        <translation>允许增长 %1。</translation>
    </message>
    <message>
        <source>It must end in one measure, from: %1.</source>
        <translation>必须以一个测量项结尾，可选：%1。</translation>
    </message>
    <message>
        <source>It speaks MCP %1. Its tools are under Entries.</source>
        <translation>使用 MCP %1 协议。其工具见“条目”。</translation>
    </message>
    <message>
        <source>It stands for earlier text, and may have lost some of it.</source>
        <translation>它代替了先前的文本，可能有信息丢失。</translation>
    </message>
    <message>
        <source>It stopped early.</source>
        <translation>实验提前停止。</translation>
    </message>
    <message>
        <source>It takes %1 fewer tokens.</source>
        <translation>少用了 %1 token。</translation>
    </message>
    <message>
        <source>It takes %1 more tokens.</source>
        <translation>多用了 %1 token。</translation>
    </message>
    <message>
        <source>It used HTTPS. The proxy's address starts with http://.</source>
        <translation>请求使用了 HTTPS，而代理的地址以 http:// 开头。</translation>
    </message>
    <message>
        <source>It used Workset as a general proxy. Give the harness this address as its base URL, and not as HTTP_PROXY or HTTPS_PROXY.</source>
        <translation>请求把 Workset 当成了通用代理。请把此地址设为框架的基础 URL，而不是 HTTP_PROXY 或 HTTPS_PROXY。</translation>
    </message>
    <message>
        <source>It was first sent with call %1, on line %2 of “%3”.</source>
        <translation>它最早随调用 %1 发出，位于“%3”的第 %2 行。</translation>
    </message>
    <message>
        <source>It was never put in the window.</source>
        <translation>它从未进入窗口。</translation>
    </message>
    <message>
        <source>It was not in the call before.</source>
        <translation>上次调用中没有它。</translation>
    </message>
    <message>
        <source>It was sent %1 after call %2.</source>
        <translation>它在调用 %2 之后 %1 发出。</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>已被停止。</translation>
    </message>
    <message>
        <source>It went from %1 to %2.</source>
        <translation>模型从 %1 换成了 %2。</translation>
    </message>
    <message numerus="yes">
        <source>It works, with %1, and lists %Ln model(s).</source>
        <translation><numerusform>连接成功（%1），共列出 %Ln 个模型。</numerusform></translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Its Host header names another machine. Use 127.0.0.1 or localhost.</source>
        <translation>其 Host 请求头指向另一台机器。请使用 127.0.0.1 或 localhost。</translation>
    </message>
    <message>
        <source>Its cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Its prompt, which only the subagent sees:</source>
        <translation>提示词（仅子 Agent 可见）：</translation>
    </message>
    <message>
        <source>Its report, and where each sentence came from</source>
        <translation>它的报告，以及每句话的出处</translation>
    </message>
    <message>
        <source>Its strategy is %1.</source>
        <translation>其策略为 %1。</translation>
    </message>
    <message>
        <source>Its tokens before and after. The saving is summed over the calls since.</source>
        <translation>替换前后的 token 数。节省量按此后的各次调用累计。</translation>
    </message>
    <message>
        <source>Its tokens, if it were preloaded whole.</source>
        <translation>完整预加载时它占用的 token 数。</translation>
    </message>
    <message>
        <source>Its whole text is back in the window.</source>
        <translation>它的全文已回到窗口中。</translation>
    </message>
    <message>
        <source>Its workspace has no file “%1” to preload.</source>
        <translation>它的工作区中没有可预加载的文件“%1”。</translation>
    </message>
    <message>
        <source>JIT</source>
        <translation>即时</translation>
    </message>
    <message>
        <source>JSON Lines with id, repo, commit, task and gold</source>
        <translation>含 id、repo、commit、task 和 gold 的 JSON Lines</translation>
    </message>
    <message>
        <source>JSON nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层的 JSON</translation>
    </message>
    <message>
        <source>JSON with more than %1 values</source>
        <translation>JSON 中的值超过 %1 个</translation>
    </message>
    <message>
        <source>Just-in-time retrieval (JIT)</source>
        <translation>即时检索（JIT）</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Keep a second cache mark where the previous request ended.</source>
        <translation>在上一个请求结束的位置再保留一个缓存标记。</translation>
    </message>
    <message>
        <source>Keep appending</source>
        <translation>继续追加</translation>
    </message>
    <message>
        <source>Keep on demand</source>
        <translation>保持按需</translation>
    </message>
    <message>
        <source>Keep one model for a conversation, and give other work to a subagent.</source>
        <translation>一段对话只用一个模型，其他工作交给子 Agent。</translation>
    </message>
    <message>
        <source>Keep preloading</source>
        <translation>继续预加载</translation>
    </message>
    <message>
        <source>Keep recent results for longer, or keep what they showed in the summary.</source>
        <translation>把近期的结果保留得久一些，或把其中的信息写进摘要。</translation>
    </message>
    <message>
        <source>Keep the id the same from call to call, or send it in a header.</source>
        <translation>让 ID 在各次调用间保持不变，或改用请求头发送。</translation>
    </message>
    <message>
        <source>Keep the runs' traces here, and not in the cache folder.</source>
        <translation>把各次运行的轨迹保存在这里，而不是缓存文件夹中。</translation>
    </message>
    <message>
        <source>Keep the system prompt fixed, and append what changes as a message.</source>
        <translation>保持系统提示词不变，会变的内容作为消息追加。</translation>
    </message>
    <message>
        <source>Keep what every task needs, and move the rest to files that are read on demand.</source>
        <translation>只保留每个任务都需要的内容，其余移到按需读取的文件中。</translation>
    </message>
    <message>
        <source>Keeping a block in the window, whatever the strategy would do with it.</source>
        <translation>不论策略会如何处理，都把某个块留在窗口中。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Key variable</source>
        <translation>密钥变量</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Kinds of block</source>
        <translation>块的类别</translation>
    </message>
    <message>
        <source>Known differences</source>
        <translation>已知差异</translation>
    </message>
    <message>
        <source>Lab — Workset</source>
        <translation>实验室 — Workset</translation>
    </message>
    <message>
        <source>Lacks what its reply used</source>
        <translation>缺少回复所用的内容</translation>
    </message>
    <message>
        <source>Lang&amp;uage (语言)…</source>
        <translation>语言 / Language(&amp;U)…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Larger sizes were left out.</source>
        <translation>更大的长度已略去。</translation>
    </message>
    <message>
        <source>Last call</source>
        <translation>最后一次调用</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Layout:</source>
        <translation>布局：</translation>
    </message>
    <message>
        <source>Layout: %1</source>
        <translation>布局：%1</translation>
    </message>
    <message>
        <source>Lean towards the names and files that this mentions.</source>
        <translation>偏向这段文字提到的名称和文件。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Least cached</source>
        <translation>缓存下限</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未纳入</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lessons (*.yaml *.yml)</source>
        <translation>课程 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Lexical (BM25)</source>
        <translation>词法（BM25）</translation>
    </message>
    <message>
        <source>Lexical (BM25), as no embeddings endpoint is set</source>
        <translation>词法（BM25），因为未设置嵌入端点</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Likely secrets and home folders are masked in this copy. The figures are the original's.</source>
        <translation>此副本中的疑似机密和主目录已脱敏。各项数字与原轨迹相同。</translation>
    </message>
    <message>
        <source>Limit this tool's output, or offload the result once it has been used.</source>
        <translation>限制此工具的输出，或在结果用完后将其卸载。</translation>
    </message>
    <message>
        <source>Limits and breakpoints</source>
        <translation>限额与断点</translation>
    </message>
    <message>
        <source>Limits: %1</source>
        <translation>适用限制：%1</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Line %1 (%2): %3</source>
        <translation>第 %1 行（%2）：%3</translation>
    </message>
    <message>
        <source>Line %1 has the same id.</source>
        <translation>与第 %1 行的 id 相同。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Line to move to the end</source>
        <translation>要移到末尾的行</translation>
    </message>
    <message>
        <source>Lines with − are only in the earlier request, and those with + only in the later one. What is equal is folded away. Sizes are in tokens.</source>
        <translation>带 − 的行只在前一个请求中，带 + 的只在后一个请求中。相同的部分已折叠。大小以 token 计。</translation>
    </message>
    <message>
        <source>List each call's blocks.</source>
        <translation>列出每次调用的块。</translation>
    </message>
    <message>
        <source>List model profiles, or print one</source>
        <translation>列出模型档案，或输出其中一个</translation>
    </message>
    <message>
        <source>List of skills</source>
        <translation>技能清单</translation>
    </message>
    <message>
        <source>List of subagents</source>
        <translation>子 Agent 列表</translation>
    </message>
    <message>
        <source>List only the first N items. The default is 40, and all in JSON and CSV.</source>
        <translation>只列出前 N 项。默认为 40；JSON 和 CSV 默认全部列出。</translation>
    </message>
    <message>
        <source>List or show that version, not the newest.</source>
        <translation>列出或显示该版本，而不是最新版。</translation>
    </message>
    <message>
        <source>List other harnesses' sessions</source>
        <translation>列出其他 Agent 框架的会话</translation>
    </message>
    <message>
        <source>List the lessons</source>
        <translation>列出课程</translation>
    </message>
    <message>
        <source>List, check or read lessons</source>
        <translation>列出、检查或阅读课程</translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation>正在监听 %1</translation>
    </message>
    <message>
        <source>Listening on %1. %2.</source>
        <translation>正在监听 %1。%2。</translation>
    </message>
    <message>
        <source>Listing %1…</source>
        <translation>正在列出 %1…</translation>
    </message>
    <message>
        <source>Lists the lessons, or makes one's runs and prints it with its answers. Yours go in %1.</source>
        <translation>列出课程，或执行某节课的各次运行并连同答案一起打印。你自己的课程放在 %1。</translation>
    </message>
    <message>
        <source>Lists the model profiles, or prints one as JSON to start your own from. Yours go in %1.</source>
        <translation>列出模型档案，或以 JSON 输出其中一个，供你改写。自定义档案请放在 %1。</translation>
    </message>
    <message>
        <source>Lists the sessions of Claude Code, Codex, Gemini CLI, OpenCode and Cline, newest first.</source>
        <translation>列出 Claude Code、Codex、Gemini CLI、OpenCode 和 Cline 的会话，最新的在前。</translation>
    </message>
    <message>
        <source>Log · %1 · %2</source>
        <translation>日志 · %1 · %2</translation>
    </message>
    <message>
        <source>Long runs</source>
        <translation>长时间运行</translation>
    </message>
    <message>
        <source>Look under this home folder instead of yours.</source>
        <translation>在此主目录下查找，而不是你自己的。</translation>
    </message>
    <message>
        <source>Look-back missed: too many blocks since the last entry</source>
        <translation>超出回溯范围：距上一个缓存条目的块太多</translation>
    </message>
    <message>
        <source>Looking for secrets…</source>
        <translation>正在查找机密…</translation>
    </message>
    <message>
        <source>Looking for sessions…</source>
        <translation>正在查找会话…</translation>
    </message>
    <message>
        <source>Lost from the cache</source>
        <translation>缓存损失</translation>
    </message>
    <message>
        <source>Lost tokens</source>
        <translation>损失的 token</translation>
    </message>
    <message>
        <source>Lower the output limit.</source>
        <translation>请降低输出上限。</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>MIT. The manual's notices.md credits the work of others that it uses.</source>
        <translation>MIT。所用第三方作品见手册中的 notices.md。</translation>
    </message>
    <message>
        <source>Made the cut</source>
        <translation>入选</translation>
    </message>
    <message>
        <source>Make call N the first under strategy S. May be repeated.</source>
        <translation>从调用 N 起改用策略 S。可重复指定。</translation>
    </message>
    <message>
        <source>Makes calls until the model answers. While it runs, this pauses it.</source>
        <translation>连续发起调用，直到模型给出答案。运行期间点击则暂停。</translation>
    </message>
    <message>
        <source>Makes one call, and waits.</source>
        <translation>发起一次调用，然后等待。</translation>
    </message>
    <message>
        <source>Mapping the workspace</source>
        <translation>正在生成仓库地图</translation>
    </message>
    <message>
        <source>Mark as %1</source>
        <translation>标为%1</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Marked line %1: %2</source>
        <translation>已标记的第 %1 行：%2</translation>
    </message>
    <message>
        <source>Masking is by pattern, so read an export before you send it.</source>
        <translation>脱敏靠模式匹配，发送前请先检查导出的内容。</translation>
    </message>
    <message>
        <source>Masking is by pattern: it can miss a secret, and it leaves code, names and addresses. Read the export before you send it.</source>
        <translation>脱敏靠模式匹配：可能漏掉机密，也不处理代码、名称和地址。发送前请先检查导出的内容。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Material admitted</source>
        <translation>材料准入量</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>我</translation>
    </message>
    <message>
        <source>Me (you issue the tool calls)</source>
        <translation>我（由你发起工具调用）</translation>
    </message>
    <message>
        <source>Median cost of a task</source>
        <translation>单个任务成本的中位数</translation>
    </message>
    <message>
        <source>Median tokens processed for a task</source>
        <translation>单个任务 token 处理量的中位数</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Minutes %1 to %2 of %3.</source>
        <translation>第 %1 至 %2 分钟，共 %3 分钟。</translation>
    </message>
    <message>
        <source>Missed the cut</source>
        <translation>未入选</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model changed: each model has its own cache</source>
        <translation>模型变化：每个模型的缓存各自独立</translation>
    </message>
    <message>
        <source>Model price</source>
        <translation>模型价格</translation>
    </message>
    <message>
        <source>Model-extracted, unchecked</source>
        <translation>模型抽取，未核实</translation>
    </message>
    <message>
        <source>Model: %1. Profile: %2, window %3.</source>
        <translation>模型：%1。模型档案：%2，窗口 %3。</translation>
    </message>
    <message>
        <source>Model: %1. Profile: %2.</source>
        <translation>模型：%1。模型档案：%2。</translation>
    </message>
    <message>
        <source>Models and endpoints</source>
        <translation>模型与端点</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More calls</source>
        <translation>调用增多</translation>
    </message>
    <message>
        <source>Move the number into the newest message, and leave earlier text as it was sent.</source>
        <translation>把该数字移到最新的消息中，已发送的文本保持原样。</translation>
    </message>
    <message>
        <source>Move the prompt's lines that hold this text. May be repeated.</source>
        <translation>移动提示词中含有此文本的行。可重复指定。</translation>
    </message>
    <message>
        <source>Move the time into the newest message, or fix it when the session starts.</source>
        <translation>把时间移到最新的消息中，或在会话开始时就固定下来。</translation>
    </message>
    <message>
        <source>Move these volatile lines to the end of the request, or all of them with “all”.</source>
        <translation>把这些易变行移到请求末尾；“all”表示全部。</translation>
    </message>
    <message>
        <source>Move to the next screen</source>
        <translation>移到下一个屏幕</translation>
    </message>
    <message>
        <source>Moved: %1</source>
        <translation>移动：%1</translation>
    </message>
    <message>
        <source>Moving text out of the window and leaving a pointer. Nothing is lost, but reading it back takes a call.</source>
        <translation>把文本移出窗口，留下指针。内容不会丢失，但回读需要一次调用。</translation>
    </message>
    <message>
        <source>N&amp;otes…</source>
        <translation>笔记(&amp;O)…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name a model, or press Test and list to choose one.</source>
        <translation>请填写模型名，或点击“测试并列出”后选择。</translation>
    </message>
    <message>
        <source>Name a version by its number. The action “versions” lists them.</source>
        <translation>请用编号指定版本。“versions”操作可列出所有版本。</translation>
    </message>
    <message>
        <source>Name and prompt</source>
        <translation>名称与提示词</translation>
    </message>
    <message>
        <source>Name its file with --mcp to start it.</source>
        <translation>用 --mcp 指定其文件即可启动。</translation>
    </message>
    <message>
        <source>Names that it may inherit, such as GITHUB_TOKEN</source>
        <translation>允许继承的变量名，例如 GITHUB_TOKEN</translation>
    </message>
    <message>
        <source>Negations and conditions</source>
        <translation>否定与条件</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>未缓存</translation>
    </message>
    <message>
        <source>Never read back</source>
        <translation>从未回读</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>New runs</source>
        <translation>新的运行</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next &amp;Branch</source>
        <translation>下一个分支(&amp;B)</translation>
    </message>
    <message>
        <source>Next call</source>
        <translation>下一次调用</translation>
    </message>
    <message>
        <source>Next request</source>
        <translation>下一个请求</translation>
    </message>
    <message>
        <source>No answer came.</source>
        <translation>没有收到回复。</translation>
    </message>
    <message>
        <source>No block holds that text, so the model never saw it.</source>
        <translation>没有块含有这段文本，模型从未见过它。</translation>
    </message>
    <message>
        <source>No block of this call names a file.</source>
        <translation>此调用没有块提到文件。</translation>
    </message>
    <message>
        <source>No bookmarks. Ctrl+B marks the line at the viewer's cursor.</source>
        <translation>没有书签。按 Ctrl+B 可标记查看器光标所在的行。</translation>
    </message>
    <message>
        <source>No bookmarks. Lines can be marked while a folder is open.</source>
        <translation>没有书签。打开文件夹后可以标记行。</translation>
    </message>
    <message>
        <source>No breakpoint, so nothing is cached</source>
        <translation>没有断点，因此不缓存</translation>
    </message>
    <message>
        <source>No breakpoint: a request has no cache mark</source>
        <translation>没有断点：请求中没有缓存标记</translation>
    </message>
    <message>
        <source>No call has arrived yet.</source>
        <translation>尚未收到调用。</translation>
    </message>
    <message>
        <source>No call has been recorded yet. Each one that the harness makes will be a row here.</source>
        <translation>尚未录制到调用。框架每发起一次调用，这里就多一行。</translation>
    </message>
    <message>
        <source>No call was made.</source>
        <translation>没有发起过调用。</translation>
    </message>
    <message>
        <source>No command has those words. Try fewer.</source>
        <translation>没有包含这些词的命令。请少输入几个词。</translation>
    </message>
    <message>
        <source>No entry fits in %1 tokens.</source>
        <translation>%1 token 放不下任何条目。</translation>
    </message>
    <message>
        <source>No entry fits in %1 tokens. Raise --tokens.</source>
        <translation>%1 token 放不下任何条目。请增大 --tokens。</translation>
    </message>
    <message>
        <source>No file had changed.</source>
        <translation>没有文件变化。</translation>
    </message>
    <message>
        <source>No file that it names has changed.</source>
        <translation>其中提到的文件均无变化。</translation>
    </message>
    <message>
        <source>No file to keep matches %1.</source>
        <translation>没有与 %1 匹配的文件可保留。</translation>
    </message>
    <message>
        <source>No finding.</source>
        <translation>没有诊断。</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>没有诊断。</translation>
    </message>
    <message>
        <source>No folder was chosen.</source>
        <translation>未选择文件夹。</translation>
    </message>
    <message>
        <source>No likely secret or home folder was found.</source>
        <translation>未发现疑似机密或主目录。</translation>
    </message>
    <message>
        <source>No line of %1 belongs to the session “%2”.</source>
        <translation>%1 中没有属于会话“%2”的行。</translation>
    </message>
    <message>
        <source>No line of a prompt, an instruction file or a preload holds “%1”.</source>
        <translation>提示词、指令文件和预加载内容中都没有含“%1”的行。</translation>
    </message>
    <message numerus="yes">
        <source>No log was found for %Ln subagent(s), whose calls are not in the totals.</source>
        <translation><numerusform>未找到 %Ln 个子 Agent 的日志，其调用未计入总数。</numerusform></translation>
    </message>
    <message>
        <source>No model is called.</source>
        <translation>不会调用模型。</translation>
    </message>
    <message>
        <source>No notes yet. Those that runs write are listed here.</source>
        <translation>还没有笔记。运行写下的笔记会列在这里。</translation>
    </message>
    <message>
        <source>No other did so more often, or was cheaper.</source>
        <translation>没有比它更准或更便宜的策略。</translation>
    </message>
    <message>
        <source>No other did so more often; the cheapest, %1, did in %2%.</source>
        <translation>没有比它更准的策略；最便宜的 %1 为 %2%。</translation>
    </message>
    <message>
        <source>No report yet.</source>
        <translation>尚无报告。</translation>
    </message>
    <message>
        <source>No request</source>
        <translation>没有请求</translation>
    </message>
    <message>
        <source>No request has arrived</source>
        <translation>尚未收到请求</translation>
    </message>
    <message>
        <source>No retry, compaction, resume or warning.</source>
        <translation>没有重试、压缩、续跑或警告。</translation>
    </message>
    <message>
        <source>No run is ahead</source>
        <translation>没有哪次运行领先</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made</source>
        <translation>无法与 %1 建立安全连接</translation>
    </message>
    <message>
        <source>No servers yet. Add one to give the catalogue its tools.</source>
        <translation>还没有服务器。添加后，它的工具会进入能力目录。</translation>
    </message>
    <message>
        <source>No session matches "%1". Clear the filter.</source>
        <translation>没有与“%1”匹配的会话。请清除筛选条件。</translation>
    </message>
    <message>
        <source>No sessions were found in

%1

To open a log that is somewhere else, drop it on the window.</source>
        <translation>在以下位置未找到会话：

%1

要打开别处的日志，把它拖到主窗口即可。</translation>
    </message>
    <message>
        <source>No sessions were found in:</source>
        <translation>在以下位置未找到会话：</translation>
    </message>
    <message>
        <source>No subagent has been started. All that was read went into the main agent's window.</source>
        <translation>未启动子 Agent。读取的内容全部进入了主 Agent 的窗口。</translation>
    </message>
    <message>
        <source>No text differs.</source>
        <translation>文本没有差异。</translation>
    </message>
    <message>
        <source>No title</source>
        <translation>无标题</translation>
    </message>
    <message>
        <source>No trial is in the group “%1”. The groups are shortest, longest, ends and middle.</source>
        <translation>分组“%1”中没有试验。可用的分组为 shortest、longest、ends 和 middle。</translation>
    </message>
    <message>
        <source>No two runs of one size have both an answer and a price, so no winner is named.</source>
        <translation>没有哪个规模下有两次运行同时具备答案和价格，因此不评胜负。</translation>
    </message>
    <message>
        <source>No verdict: it was sent before call %1 was answered</source>
        <translation>无法判定：发送时调用 %1 尚未得到回复</translation>
    </message>
    <message>
        <source>No, as there is no terminal to ask on.</source>
        <translation>没有可供询问的终端，视为拒绝。</translation>
    </message>
    <message>
        <source>No: %1 of %2</source>
        <translation>否：%1 / %2</translation>
    </message>
    <message>
        <source>No: between runs</source>
        <translation>否：运行之间有变</translation>
    </message>
    <message>
        <source>No: within a run</source>
        <translation>否：运行之中有变</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>None of its gold files is in that commit, so it counts as a miss.</source>
        <translation>该提交中没有任何标准答案文件，因此记为未找对。</translation>
    </message>
    <message numerus="yes">
        <source>None of the file's %Ln request(s) is a call to a model.</source>
        <translation><numerusform>文件中的 %Ln 个请求都不是模型调用。</numerusform></translation>
    </message>
    <message>
        <source>None were dropped.</source>
        <translation>没有丢失。</translation>
    </message>
    <message>
        <source>None were found in the text before.</source>
        <translation>之前的文本中没有此类内容。</translation>
    </message>
    <message>
        <source>None yet. When the model hands a search to the explore tool, its subagent is listed here.</source>
        <translation>暂无。模型把搜索交给 explore 工具时，相应的子 Agent 会列在这里。</translation>
    </message>
    <message>
        <source>None, or up to four of %1.</source>
        <translation>不设，或从 %1 中最多选四个。</translation>
    </message>
    <message>
        <source>Not all of it could be saved to %1</source>
        <translation>未能全部保存到 %1</translation>
    </message>
    <message>
        <source>Not built yet</source>
        <translation>尚未建立</translation>
    </message>
    <message>
        <source>Not from cache</source>
        <translation>未命中缓存</translation>
    </message>
    <message>
        <source>Not in the log: %1</source>
        <translation>日志未记录：%1</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>未加载</translation>
    </message>
    <message>
        <source>Not measured here. It is quoted from %1</source>
        <translation>并非在此测得，引自 %1</translation>
    </message>
    <message>
        <source>Not recording.</source>
        <translation>未在录制。</translation>
    </message>
    <message>
        <source>Not saved. The editor can save it.</source>
        <translation>未保存。可在编辑器中保存。</translation>
    </message>
    <message>
        <source>Not this time. The measurement says: %1</source>
        <translation>这次没猜中。测量结果：%1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Note on a local command</source>
        <translation>本地命令的说明</translation>
    </message>
    <message>
        <source>Note on the files left out</source>
        <translation>关于未纳入文件的说明</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Notes belong to a workspace. Open a folder, or resume this trace.</source>
        <translation>笔记属于工作区。请打开文件夹，或续跑此轨迹。</translation>
    </message>
    <message>
        <source>Notes…</source>
        <translation>笔记…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Nothing added</source>
        <translation>不添加内容</translation>
    </message>
    <message>
        <source>Nothing can be saved in %1, so this bench cannot be resumed.</source>
        <translation>无法在 %1 中保存，因此本次评测无法续跑。</translation>
    </message>
    <message>
        <source>Nothing can follow “%1”.</source>
        <translation>“%1”后面不能再有内容。</translation>
    </message>
    <message>
        <source>Nothing goes on a wire for this model, so this is the neutral form</source>
        <translation>此模型不发送网络请求，因此显示通用格式</translation>
    </message>
    <message>
        <source>Nothing has left the window yet. Pointers, summaries and cards will be listed here.</source>
        <translation>还没有内容移出窗口。指针、摘要和证据卡会列在这里。</translation>
    </message>
    <message>
        <source>Nothing in this call was chosen by rank. Searches of the index, repo maps, tiers and the catalogue show their candidates here.</source>
        <translation>此调用中没有按排名选出的内容。索引搜索、仓库地图、分层和能力目录的候选会显示在这里。</translation>
    </message>
    <message>
        <source>Nothing matched.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Nothing matched. Other words may find something.</source>
        <translation>没有匹配项。可以换些词再试。</translation>
    </message>
    <message>
        <source>Nothing of it</source>
        <translation>完全不可见</translation>
    </message>
    <message>
        <source>Nothing on demand has those words in its name or description.</source>
        <translation>没有哪个按需条目的名称或描述含有这些词。</translation>
    </message>
    <message>
        <source>Nothing starts with that.</source>
        <translation>没有以此开头的项。</translation>
    </message>
    <message>
        <source>Nothing that a strategy relied on went stale. Try a higher rate, or more calls.</source>
        <translation>各策略依赖的内容都没有过时。请试试更高的改动比例或更多的调用。</translation>
    </message>
    <message>
        <source>Nothing to mend: no cache broke, and nothing large was carried in vain.</source>
        <translation>没有发现问题：缓存未曾失效，也没有白白携带大块内容。</translation>
    </message>
    <message>
        <source>Nothing was preloaded, and no file was read more than once.</source>
        <translation>没有预加载任何内容，也没有文件被多次读取。</translation>
    </message>
    <message>
        <source>Nothing was preloaded, or read more than once. Add more runs to find what they share.</source>
        <translation>没有预加载或重复读取的内容。请添加更多运行，以找出共用的部分。</translation>
    </message>
    <message>
        <source>Nothing was sent to %1, as you did not agree to it.</source>
        <translation>你未同意，因此没有向 %1 发送任何内容。</translation>
    </message>
    <message>
        <source>Nothing yet?</source>
        <translation>还没收到？</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Number the lines.</source>
        <translation>加上行号。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Of the session chosen above.</source>
        <translation>上方所选会话的信息。</translation>
    </message>
    <message>
        <source>Offer fewer tools, or load the rare ones on demand.</source>
        <translation>少提供一些工具，或按需加载不常用的工具。</translation>
    </message>
    <message>
        <source>Offer git log, blame and diff</source>
        <translation>提供 git log、blame 和 diff</translation>
    </message>
    <message>
        <source>Offer the same definitions on every call, and load rare tools on demand.</source>
        <translation>每次调用提供相同的工具定义，不常用的工具按需加载。</translation>
    </message>
    <message>
        <source>Offline explorer</source>
        <translation>离线探索器</translation>
    </message>
    <message>
        <source>Offline explorer (a heuristic, not an LLM)</source>
        <translation>离线探索器（启发式算法，不是 LLM）</translation>
    </message>
    <message>
        <source>Offload Block</source>
        <translation>卸载块</translation>
    </message>
    <message>
        <source>Offload budget</source>
        <translation>卸载预算</translation>
    </message>
    <message>
        <source>Offload budget: %1.</source>
        <translation>卸载预算：%1。</translation>
    </message>
    <message>
        <source>Offload or drop some blocks, choose a strategy that loads less, or use a larger window.</source>
        <translation>请卸载或丢弃一些块，换用加载更少的策略，或使用更大的窗口。</translation>
    </message>
    <message>
        <source>Offloaded</source>
        <translation>已卸载</translation>
    </message>
    <message>
        <source>Offloading</source>
        <translation>卸载</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>旧</translation>
    </message>
    <message>
        <source>On bug reports whose fixes are known, which strategy finds the right file, and at what cost?</source>
        <translation>对于已知修复方案的 bug 报告，哪种策略能找对文件，成本又是多少？</translation>
    </message>
    <message>
        <source>On one task, which strategy admits least, which processes least, and which costs least?</source>
        <translation>同一个任务，哪种策略准入最少，哪种处理最少，哪种成本最低？</translation>
    </message>
    <message>
        <source>On the first call</source>
        <translation>首次调用时</translation>
    </message>
    <message>
        <source>Once calls are made, what wastes tokens is listed here.</source>
        <translation>发起调用后，浪费 token 之处会列在这里。</translation>
    </message>
    <message>
        <source>Once there is a call, its blocks are listed here, each with why it was sent.</source>
        <translation>有调用之后，这里会列出它的块，以及发送每个块的原因。</translation>
    </message>
    <message>
        <source>Once there is a call, this shows what it reused of the one before.</source>
        <translation>有调用之后，这里会显示它复用了上一次调用的多少内容。</translation>
    </message>
    <message>
        <source>One HTML file in which anyone can step through the calls, without Workset or a network.</source>
        <translation>单个 HTML 文件，任何人都能在其中逐次查看调用，无需 Workset，也无需联网。</translation>
    </message>
    <message>
        <source>One glob a line, such as src/** or *.{png,svg}. They are kept for this folder. Ignored files, binaries and likely secrets stay hidden whatever you include. Applying them starts a new run.</source>
        <translation>每行一个 glob，例如 src/** 或 *.{png,svg}，设置会随此文件夹保存。无论如何包含，被忽略的文件、二进制文件和疑似机密始终不可见。应用后将开始新的运行。</translation>
    </message>
    <message>
        <source>One miss is the price of compacting. Compact seldom, and put a cache mark on the system prompt.</source>
        <translation>一次未命中是压缩的必然代价。应少压缩，并在系统提示词上设缓存标记。</translation>
    </message>
    <message>
        <source>One more call, made to fetch something. It takes time, and sends the whole window again.</source>
        <translation>为取回内容而多发起的一次调用。既花时间，又要重发整个窗口。</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一项</translation>
    </message>
    <message>
        <source>One piece of a request, such as a tool's definition, a file, a message or a tool's result.</source>
        <translation>请求的一个组成部分，如工具定义、文件、消息或工具结果。</translation>
    </message>
    <message>
        <source>One request to the model, and its reply. A model remembers nothing, so each call sends the history again.</source>
        <translation>向模型发出的一个请求及其回复。模型什么都不记得，所以每次调用都要重发历史。</translation>
    </message>
    <message>
        <source>One run shows very little: whatever it used was used in “every” run, and nothing could change between runs. Add runs on other tasks before acting.</source>
        <translation>一次运行说明不了什么：它用到的内容都算“每次”都用到，运行之间的变化也无从体现。请先添加其他任务的运行，再做决定。</translation>
    </message>
    <message>
        <source>One way that a run went. A fork starts another from an earlier call, and both stay in the trace.</source>
        <translation>运行的一种走向。分叉会从先前的某次调用另起一条，两条都留在轨迹中。</translation>
    </message>
    <message>
        <source>Only %1 of %2 were compared.</source>
        <translation>%2 段文本中只比对了 %1 段。</translation>
    </message>
    <message>
        <source>Only Workset's own runs can be resumed; this trace was recorded or imported.</source>
        <translation>只有 Workset 自己的运行可以续跑；此轨迹是录制或导入的。</translation>
    </message>
    <message>
        <source>Only a live run can be toggled or run, and not a lesson's or a saved one.</source>
        <translation>只有实时运行能切换或继续，课程中的和已保存的不能。</translation>
    </message>
    <message>
        <source>Only a pointer</source>
        <translation>仅指针</translation>
    </message>
    <message>
        <source>Only a subagent saw it</source>
        <translation>仅子 Agent 见过</translation>
    </message>
    <message>
        <source>Only append. If history must shrink, change much at once and seldom.</source>
        <translation>只追加，不修改。如果必须缩减历史，就少做几次，每次多减一些。</translation>
    </message>
    <message>
        <source>Only calls made with an API key use this address, so a Google login cannot be recorded.</source>
        <translation>只有使用 API 密钥的调用才走此地址，因此无法录制 Google 登录下的调用。</translation>
    </message>
    <message>
        <source>Only its path</source>
        <translation>仅路径</translation>
    </message>
    <message>
        <source>Only one of the translations has the figure “%1”.</source>
        <translation>数字“%1”只出现在一种语言的文本中。</translation>
    </message>
    <message>
        <source>Only show what the index holds, and which files are stale.</source>
        <translation>只显示索引的内容，以及哪些文件已过时。</translation>
    </message>
    <message>
        <source>Only the lines that a block showed are kept. The file itself is in the folder that the run was made in.</source>
        <translation>只保留了块中出现过的行。文件本身在运行时所用的文件夹中。</translation>
    </message>
    <message>
        <source>Only the provider can read this part.</source>
        <translation>这部分只有服务商能读取。</translation>
    </message>
    <message>
        <source>Only the start of %1 has been read.</source>
        <translation>只读取了 %1 的开头部分。</translation>
    </message>
    <message>
        <source>Opaque content, which only the provider reads</source>
        <translation>不透明内容，只有服务商能读取</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;Trace or Log…</source>
        <translation>打开轨迹或日志(&amp;T)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open Line in &amp;Editor</source>
        <translation>在编辑器中打开此行(&amp;E)</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open a folder or a demo.</source>
        <translation>请打开文件夹或演示项目。</translation>
    </message>
    <message>
        <source>Open a folder to list its files.</source>
        <translation>打开文件夹以列出其中的文件。</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Open a window in that language now; this one stays open</source>
        <translation>立即以该语言打开新窗口，当前窗口保持打开</translation>
    </message>
    <message>
        <source>Open one with: workset report FILE --session ID</source>
        <translation>打开其中一个：workset report FILE --session ID</translation>
    </message>
    <message>
        <source>Open tabs</source>
        <translation>打开的标签页</translation>
    </message>
    <message>
        <source>Open the Page</source>
        <translation>打开网页</translation>
    </message>
    <message>
        <source>Open the original here</source>
        <translation>打开原文此处</translation>
    </message>
    <message>
        <source>OpenAI Chat Completions</source>
        <translation>OpenAI Chat Completions</translation>
    </message>
    <message>
        <source>OpenAI Responses</source>
        <translation>OpenAI Responses</translation>
    </message>
    <message>
        <source>OpenAI breakpoints</source>
        <translation>OpenAI 断点</translation>
    </message>
    <message>
        <source>OpenAI intervals</source>
        <translation>OpenAI 固定间隔</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Option %1: %2</source>
        <translation>选项 %1：%2</translation>
    </message>
    <message>
        <source>Original read</source>
        <translation>原读取量</translation>
    </message>
    <message>
        <source>Other strategies</source>
        <translation>其他策略</translation>
    </message>
    <message>
        <source>Otherwise the language changes the next time that Workset starts.</source>
        <translation>否则，语言将在 Workset 下次启动时切换。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Output a call</source>
        <translation>单次输出</translation>
    </message>
    <message>
        <source>Output of a local command</source>
        <translation>本地命令的输出</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>P&amp;revious Step</source>
        <translation>上一步(&amp;R)</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Page Down goes forward, H lists the keys, and Esc leaves.</source>
        <translation>Page Down 前进，H 列出按键，Esc 退出。</translation>
    </message>
    <message>
        <source>PageRank</source>
        <translation>PageRank</translation>
    </message>
    <message>
        <source>Panels &amp;Shown</source>
        <translation>显示的面板(&amp;S)</translation>
    </message>
    <message>
        <source>Parent's window %1 · total processed %2</source>
        <translation>父窗口 %1 · 总处理量 %2</translation>
    </message>
    <message>
        <source>Parent's window %1 · total processed %2 · %3</source>
        <translation>父窗口 %1 · 总处理量 %2 · %3</translation>
    </message>
    <message>
        <source>Part of its text was cut out.</source>
        <translation>它的部分文本已被截去。</translation>
    </message>
    <message>
        <source>Pass this many tokens</source>
        <translation>token 数将超过</translation>
    </message>
    <message>
        <source>Pass this variable to servers given as NAME=COMMAND. May be repeated.</source>
        <translation>把此变量传给以 NAME=COMMAND 形式给出的服务器。可重复指定。</translation>
    </message>
    <message>
        <source>Paste &amp;Log</source>
        <translation>粘贴日志(&amp;L)</translation>
    </message>
    <message>
        <source>Paste a log or a stack trace, and its frames become links.</source>
        <translation>粘贴日志或堆栈，其中的栈帧会变成链接。</translation>
    </message>
    <message>
        <source>Paste log</source>
        <translation>粘贴日志</translation>
    </message>
    <message>
        <source>Pasted log</source>
        <translation>粘贴的日志</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Paths, with semicolons between them.</source>
        <translation>多个路径用英文分号分隔。</translation>
    </message>
    <message>
        <source>Pause before a call that would</source>
        <translation>在以下调用之前暂停</translation>
    </message>
    <message>
        <source>Pause the run, or resume the saved trace, first.</source>
        <translation>请先暂停运行，或续跑已保存的轨迹。</translation>
    </message>
    <message>
        <source>Pause when the model asks for %1, before it runs.</source>
        <translation>模型请求 %1 时，在执行前暂停。</translation>
    </message>
    <message>
        <source>Paused before running “%1”.</source>
        <translation>已在运行“%1”之前暂停。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>Paused: the next call would hold %1 tokens, more than %2.</source>
        <translation>已暂停：下一次调用将有 %1 token，超过 %2。</translation>
    </message>
    <message>
        <source>Paused: the next call would lose %1 cached tokens (simulated).</source>
        <translation>已暂停：下一次调用将损失 %1 个已缓存的 token（模拟）。</translation>
    </message>
    <message>
        <source>Pausing after this call…</source>
        <translation>将在本次调用后暂停…</translation>
    </message>
    <message>
        <source>Peak window</source>
        <translation>窗口峰值</translation>
    </message>
    <message>
        <source>Peak window, call %1: %2 (%3).</source>
        <translation>窗口峰值（调用 %1）：%2（%3）。</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Personal lines</source>
        <translation>个人信息行</translation>
    </message>
    <message>
        <source>Pin Block</source>
        <translation>固定块</translation>
    </message>
    <message>
        <source>Pinning</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Placeholder</source>
        <translation>占位符</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Play it in each of its languages and print only its mistakes. With no name, all.</source>
        <translation>用课程的每种语言各运行一遍，只打印错误。不指定名称则检查全部。</translation>
    </message>
    <message>
        <source>Point at a column's header for what it means.</source>
        <translation>悬停在列标题上可查看其含义。</translation>
    </message>
    <message>
        <source>Point at any figure or term in the window to see these.</source>
        <translation>悬停在界面中的任何数字或术语上，也能看到这些解释。</translation>
    </message>
    <message>
        <source>Point to the part read</source>
        <translation>指向所读的部分</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>Pointers</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>Pointers whose material nobody read back. Either it was not needed, or the pointer did not say enough.</source>
        <translation>材料从未被回读的指针。要么材料用不着，要么指针说得不够清楚。</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>规范</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Port %1 is in use. Choose another.</source>
        <translation>端口 %1 已被占用，请换一个。</translation>
    </message>
    <message>
        <source>Position and noise</source>
        <translation>位置与噪声</translation>
    </message>
    <message>
        <source>Predict what will happen, then see it measured. Every lesson drives the real engine, and can be shown to a class in full screen.</source>
        <translation>先预测，再看实测结果。每节课都由真实引擎驱动，还可以在课堂上全屏放映。</translation>
    </message>
    <message>
        <source>Predictions right: %1 of %2</source>
        <translation>预测正确：%1 / %2</translation>
    </message>
    <message>
        <source>Prefix changed: files entered ahead of the history</source>
        <translation>前缀变化：历史之前插入了文件</translation>
    </message>
    <message>
        <source>Prefix changed: other files are preloaded</source>
        <translation>前缀变化：预加载的文件不同</translation>
    </message>
    <message>
        <source>Prefix changed: preloaded files left</source>
        <translation>前缀变化：预加载的文件被移出</translation>
    </message>
    <message>
        <source>Prefix intact: %1 of the input reused</source>
        <translation>前缀完好：复用了 %1 的输入</translation>
    </message>
    <message>
        <source>Preload it</source>
        <translation>改为预加载</translation>
    </message>
    <message>
        <source>Preload or &amp;Pointer?</source>
        <translation>预加载还是指针(&amp;P)？</translation>
    </message>
    <message>
        <source>Preload or Pointer?</source>
        <translation>预加载还是指针？</translation>
    </message>
    <message>
        <source>Preload or pointer</source>
        <translation>预加载还是指针</translation>
    </message>
    <message>
        <source>Preload what is both stable and nearly always used. Leave a pointer to the rest.</source>
        <translation>既稳定又几乎每次都用的内容就预加载，其余的留指针。</translation>
    </message>
    <message>
        <source>Preload what is stable and used in nearly every run, and leave a pointer to the rest. Click an item to see it in its trace.</source>
        <translation>稳定且几乎每次运行都用到的内容适合预加载，其余的留指针即可。点击一项可在其轨迹中查看。</translation>
    </message>
    <message>
        <source>Preload wrong</source>
        <translation>预加载有误</translation>
    </message>
    <message>
        <source>Preloaded files</source>
        <translation>预加载文件</translation>
    </message>
    <message>
        <source>Preloaded in</source>
        <translation>预加载次数</translation>
    </message>
    <message>
        <source>Preloading adds</source>
        <translation>预加载增量</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Presenting — Workset</source>
        <translation>正在放映 — Workset</translation>
    </message>
    <message>
        <source>Presets or files, separated by commas, or all. The default is eager,jit.</source>
        <translation>预设或文件，以逗号分隔，或 all。默认为 eager,jit。</translation>
    </message>
    <message>
        <source>Presets or files, separated by commas, or all. The default is jit.</source>
        <translation>预设或文件，以逗号分隔，或 all。默认为 jit。</translation>
    </message>
    <message>
        <source>Presets or files, separated by commas. The default is %1.</source>
        <translation>预设或文件，以逗号分隔。默认为 %1。</translation>
    </message>
    <message>
        <source>Presets or files, separated by commas. The default is eager,jit.</source>
        <translation>预设或文件，以逗号分隔。默认为 eager,jit。</translation>
    </message>
    <message>
        <source>Press Run. Each row and point of the result opens the trace behind it.</source>
        <translation>点击“运行”。结果中的每一行、每个点都能打开对应的轨迹。</translation>
    </message>
    <message>
        <source>Press Store to put the key in the system keychain, or clear that field.</source>
        <translation>请点击“存储”把密钥存入系统钥匙串，或清空该输入框。</translation>
    </message>
    <message>
        <source>Previous call</source>
        <translation>上一次调用</translation>
    </message>
    <message>
        <source>Price of a round trip</source>
        <translation>每次往返的代价</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Prices for a million tokens, such as input=3,cache_read=0.3.</source>
        <translation>每百万 token 的价格，例如 input=3,cache_read=0.3。</translation>
    </message>
    <message>
        <source>Pricing…</source>
        <translation>正在计算开销…</translation>
    </message>
    <message>
        <source>Print JSON, with the ranks and the nearest misses.</source>
        <translation>输出 JSON，含排名和差一点入选的候选。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>Print JSON: the exact bytes, or else the request in a neutral form.</source>
        <translation>输出 JSON：原始字节，或通用格式的请求。</translation>
    </message>
    <message>
        <source>Print its file, to start your own from.</source>
        <translation>打印课程文件，可据此编写自己的课程。</translation>
    </message>
    <message>
        <source>Print one call's request</source>
        <translation>输出某次调用的请求</translation>
    </message>
    <message>
        <source>Print only this table.</source>
        <translation>只输出此表。</translation>
    </message>
    <message>
        <source>Print the blocks even where there are exact bytes.</source>
        <translation>即使有原始字节，也输出各块。</translation>
    </message>
    <message>
        <source>Print the main table as CSV.</source>
        <translation>以 CSV 输出主表。</translation>
    </message>
    <message>
        <source>Print the repo map of a workspace</source>
        <translation>输出工作区的仓库地图</translation>
    </message>
    <message>
        <source>Print the set-up lines for one of %1.</source>
        <translation>输出 %1 之一的配置命令。</translation>
    </message>
    <message>
        <source>Print the table as CSV.</source>
        <translation>以 CSV 输出表格。</translation>
    </message>
    <message>
        <source>Prints a call's request: the exact bytes if it went to an API, else its blocks in order.</source>
        <translation>输出某次调用的请求：若发往 API，则输出原始字节，否则按顺序输出各块。</translation>
    </message>
    <message>
        <source>Prints each file's exact count, then its path. - is standard input.</source>
        <translation>输出每个文件的精确 token 数及其路径。- 表示标准输入。</translation>
    </message>
    <message>
        <source>Prints the definitions that rank highest in a folder or a demo, within a budget.</source>
        <translation>在预算之内，输出文件夹或演示项目中排名最高的定义。</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>隐私</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Processed</source>
        <translation>处理量</translation>
    </message>
    <message>
        <source>Processed input and output at the profile's prices. An offline run costs nothing; this is what it would cost.</source>
        <translation>按模型档案的价格计算的输入和输出成本。离线运行不花钱，这里是假如付费的成本。</translation>
    </message>
    <message>
        <source>Processed so far</source>
        <translation>累计处理量</translation>
    </message>
    <message>
        <source>Processed tokens go from %1 to %2, and the hit rate from %3 to %4.</source>
        <translation>token 处理量从 %1 变为 %2，命中率从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>Processed, all calls</source>
        <translation>累计处理量</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>模型档案</translation>
    </message>
    <message>
        <source>Profile %1</source>
        <translation>模型档案 %1</translation>
    </message>
    <message>
        <source>Profile: %1</source>
        <translation>模型档案：%1</translation>
    </message>
    <message>
        <source>Profile: %1, checked on %2</source>
        <translation>模型档案：%1，核对于 %2</translation>
    </message>
    <message>
        <source>Programs that offer more tools, by the Model Context Protocol</source>
        <translation>通过模型上下文协议（MCP）提供更多工具的程序</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Progress through the lesson</source>
        <translation>课程进度</translation>
    </message>
    <message>
        <source>Progressive disclosure</source>
        <translation>渐进式披露</translation>
    </message>
    <message>
        <source>Provider's compaction</source>
        <translation>服务商的压缩</translation>
    </message>
    <message>
        <source>Provider's context editing</source>
        <translation>服务商的上下文编辑</translation>
    </message>
    <message>
        <source>Providers allow at most four cache marks.</source>
        <translation>服务商最多允许四个缓存标记。</translation>
    </message>
    <message>
        <source>Put a cache mark on the system prompt and on the last message of every request.</source>
        <translation>在每个请求的系统提示词和最后一条消息上设缓存标记。</translation>
    </message>
    <message>
        <source>Put in the window before the model asked for it: files, a listing, a repo map or retrieved chunks.</source>
        <translation>模型还没请求就放进窗口的内容：文件、清单、仓库地图或检索到的片段。</translation>
    </message>
    <message>
        <source>Put the cache mark later, where the prefix reaches the minimum.</source>
        <translation>把缓存标记后移到前缀达到下限的位置。</translation>
    </message>
    <message>
        <source>Put the log in the next request. The figure is its tokens.</source>
        <translation>把日志加入下一个请求。数字是它的 token 数。</translation>
    </message>
    <message>
        <source>Put this file in the next request. It can be undone.</source>
        <translation>把此文件加入下一个请求。可以撤销。</translation>
    </message>
    <message>
        <source>Putting every file in the first request. It takes few calls, but the window grows with the project.</source>
        <translation>把所有文件都放进首个请求。调用次数少，但窗口随项目一起变大。</translation>
    </message>
    <message>
        <source>Quote not checked</source>
        <translation>引文未核实</translation>
    </message>
    <message>
        <source>Quoted from %1: %2</source>
        <translation>引自 %1：%2</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>引文</translation>
    </message>
    <message>
        <source>R&amp;esume Trace…</source>
        <translation>续跑轨迹(&amp;E)…</translation>
    </message>
    <message>
        <source>R&amp;un the Demo</source>
        <translation>运行演示(&amp;U)</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Ranked by words alone, as no embeddings endpoint is set.</source>
        <translation>未设置嵌入端点，仅按关键词排序。</translation>
    </message>
    <message>
        <source>Ranked by words alone, without the embeddings endpoint. %1</source>
        <translation>仅按关键词排序，未使用嵌入端点。%1</translation>
    </message>
    <message>
        <source>Ranked by words alone. %1</source>
        <translation>仅按关键词排序。%1</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Read from cache</source>
        <translation>缓存读取</translation>
    </message>
    <message>
        <source>Read from cache: %1 → %2. Uncached input: %3 → %4 tokens (%5).</source>
        <translation>缓存读取：%1 → %2。未缓存输入：%3 → %4 token（%5）。</translation>
    </message>
    <message>
        <source>Read from the cache</source>
        <translation>缓存读取</translation>
    </message>
    <message>
        <source>Read the task from a file; - is standard input.</source>
        <translation>从文件读取任务；- 表示标准输入。</translation>
    </message>
    <message>
        <source>Read to handed back</source>
        <translation>读取与交回之比</translation>
    </message>
    <message>
        <source>Read, reported</source>
        <translation>读取（上报）</translation>
    </message>
    <message>
        <source>Read, simulated</source>
        <translation>读取（模拟）</translation>
    </message>
    <message>
        <source>Readable</source>
        <translation>可命中</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Reading %1: %2</source>
        <translation>正在读取 %1：%2</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Ready. Nothing is sent until you press Run.</source>
        <translation>就绪。点击“运行”之前不会发送任何内容。</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Recall as the text grows</source>
        <translation>召回率随文本长度的变化</translation>
    </message>
    <message>
        <source>Recall by position</source>
        <translation>各位置的召回率</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>已召回</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Record a Harness</source>
        <translation>录制 Agent 框架</translation>
    </message>
    <message>
        <source>Record a harness</source>
        <translation>录制框架</translation>
    </message>
    <message>
        <source>Record another harness</source>
        <translation>录制其他 Agent 框架</translation>
    </message>
    <message>
        <source>Recorded traces</source>
        <translation>录制的轨迹</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Recording &amp;Details…</source>
        <translation>录制详情(&amp;D)…</translation>
    </message>
    <message>
        <source>Recording goes on, but cannot be saved for now. %1</source>
        <translation>录制仍在继续，但暂时无法保存。%1</translation>
    </message>
    <message>
        <source>Recording stopped before the answer was complete.</source>
        <translation>响应尚未完成，录制就停止了。</translation>
    </message>
    <message>
        <source>Records another harness's model calls, until Ctrl+C. With a command, it starts that with the right variables, ends with it and gives its exit status.</source>
        <translation>录制其他 Agent 框架的模型调用，按 Ctrl+C 结束。若给出命令，则设好变量后启动它，随它一同结束，并返回其退出码。</translation>
    </message>
    <message>
        <source>Refer to the copy that is already there.</source>
        <translation>改为引用已有的那一份。</translation>
    </message>
    <message>
        <source>Refresh every</source>
        <translation>刷新间隔</translation>
    </message>
    <message>
        <source>Refreshed every</source>
        <translation>刷新间隔</translation>
    </message>
    <message>
        <source>Relies on</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>对策</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>对策：%1</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Reminder: %1</source>
        <translation>提醒：%1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>删除：%1</translation>
    </message>
    <message>
        <source>Removing the key…</source>
        <translation>正在删除密钥…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace the secret, keep its file from the tools, and take care in sharing this trace.</source>
        <translation>更换该机密，不让工具读到它所在的文件，分享此轨迹时也要小心。</translation>
    </message>
    <message>
        <source>Replay a trace under other terms</source>
        <translation>在其他条件下重放轨迹</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>正在重放</translation>
    </message>
    <message>
        <source>Replaying with nothing changed</source>
        <translation>正在原样重放</translation>
    </message>
    <message>
        <source>Replays a trace or a log under other terms, with the model's actions held fixed, and prints the difference. With no option it changes nothing, and lists the volatile lines.</source>
        <translation>保持模型的操作不变，在其他条件下重放轨迹或日志，并输出差异。不带选项时不做改动，只列出易变行。</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Reply · arriving</source>
        <translation>回复 · 接收中</translation>
    </message>
    <message>
        <source>Reply · call %1</source>
        <translation>回复 · 调用 %1</translation>
    </message>
    <message>
        <source>Repo map</source>
        <translation>仓库地图</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Report on a trace or a log</source>
        <translation>为轨迹或日志生成报告</translation>
    </message>
    <message>
        <source>Report: %1</source>
        <translation>报告：%1</translation>
    </message>
    <message>
        <source>Reported usage holds only for the requests that were sent. The difference is between two simulations, each from an empty cache and sized by the reports.</source>
        <translation>上报的用量只对实际发出的请求成立。差值来自两次模拟，都从空缓存开始，大小以上报值为准。</translation>
    </message>
    <message>
        <source>Reported: %1</source>
        <translation>上报：%1</translation>
    </message>
    <message>
        <source>Reports on a saved trace, or on any log that can be imported.</source>
        <translation>为已保存的轨迹或任何可导入的日志生成报告。</translation>
    </message>
    <message>
        <source>Repositories</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Request · %1</source>
        <translation>请求 · %1</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restore Block</source>
        <translation>恢复块</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>恢复此版本</translation>
    </message>
    <message>
        <source>Restored version %1.</source>
        <translation>已恢复版本 %1。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Results wrong</source>
        <translation>结果有误</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>续跑</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>续跑…</translation>
    </message>
    <message>
        <source>Reuse</source>
        <translation>复用</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Role among agents</source>
        <translation>在多 Agent 中的角色</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Round trips</source>
        <translation>往返次数</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rules for subagents</source>
        <translation>子 Agent 规则</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Run This Command?</source>
        <translation>运行此命令？</translation>
    </message>
    <message>
        <source>Run a Paid Experiment?</source>
        <translation>运行付费实验？</translation>
    </message>
    <message>
        <source>Run a task first, or add traces or logs of earlier runs.</source>
        <translation>请先运行一个任务，或添加以往运行的轨迹或日志。</translation>
    </message>
    <message>
        <source>Run a task in the main window, or choose a trace or a log to replay.</source>
        <translation>请在主窗口中运行任务，或选择要重放的轨迹或日志。</translation>
    </message>
    <message>
        <source>Run a task without a display</source>
        <translation>在无图形界面下运行任务</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Run again what an earlier bench has saved.</source>
        <translation>重新运行以往评测已保存的部分。</translation>
    </message>
    <message>
        <source>Run an agent on your own code, or hunt by hand. It is only read.</source>
        <translation>在你的代码上运行 Agent，或手动排查。只读不写。</translation>
    </message>
    <message>
        <source>Run one of these tools</source>
        <translation>会运行这些工具之一</translation>
    </message>
    <message>
        <source>Run one task under several strategies</source>
        <translation>在多种策略下运行同一任务</translation>
    </message>
    <message>
        <source>Run the demo</source>
        <translation>运行演示</translation>
    </message>
    <message>
        <source>Run the main window's task now, or set finished runs side by side.</source>
        <translation>立即运行主窗口中的任务，或并排对比已完成的运行。</translation>
    </message>
    <message>
        <source>Run these lines, so that the harness sends its calls through Workset.</source>
        <translation>执行这几行命令，让框架的调用经过 Workset。</translation>
    </message>
    <message>
        <source>Run to the end, or pause</source>
        <translation>运行到底，或暂停</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>正在运行 %1</translation>
    </message>
    <message>
        <source>Running side by side</source>
        <translation>正在并行运行</translation>
    </message>
    <message>
        <source>Running.</source>
        <translation>正在运行。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>各次运行</translation>
    </message>
    <message>
        <source>Runs a task in a folder, or in demo:auth, demo:shop or demo:research, and reports on every call.</source>
        <translation>在文件夹或 demo:auth、demo:shop、demo:research 中运行任务，并报告每次调用。</translation>
    </message>
    <message>
        <source>Runs of the task</source>
        <translation>当前任务的运行</translation>
    </message>
    <message>
        <source>Runs on three files</source>
        <translation>针对三个文件的运行</translation>
    </message>
    <message>
        <source>Runs one task on workspaces of growing size, and finds where the cheapest strategy changes. Smaller ones are subsets of DIR, and larger ones add generated files. DIR is demo:auth by default.</source>
        <translation>在规模递增的工作区上运行同一任务，找出最便宜的策略在何处易主。较小的工作区是 DIR 的子集，较大的则补入生成的文件。DIR 默认为 demo:auth。</translation>
    </message>
    <message>
        <source>Runs one task under each strategy, or reads saved traces or logs, and prints the figures side by side.</source>
        <translation>在每种策略下运行同一任务，或读取已保存的轨迹或日志，并排输出各项指标。</translation>
    </message>
    <message>
        <source>Runs this task under several strategies, and shows them side by side.</source>
        <translation>用多种策略运行此任务，并排显示结果。</translation>
    </message>
    <message>
        <source>Runs with the same task, strategy, model and profile are saved as they end</source>
        <translation>每次运行结束即保存；任务、策略、模型和档案都相同时可复用</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;ystem Theme</source>
        <translation>跟随系统主题(&amp;Y)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save CSV…</source>
        <translation>保存 CSV…</translation>
    </message>
    <message>
        <source>Save JSON…</source>
        <translation>保存 JSON…</translation>
    </message>
    <message>
        <source>Save and use</source>
        <translation>保存并使用</translation>
    </message>
    <message>
        <source>Save the chart as FILE.png or FILE.svg, and further ones as FILE-2 and so on.</source>
        <translation>把图表保存为 FILE.png 或 FILE.svg，其余图表依次为 FILE-2 等。</translation>
    </message>
    <message>
        <source>Save the chart “%1”</source>
        <translation>保存图表“%1”</translation>
    </message>
    <message>
        <source>Save the trace as it happens.</source>
        <translation>边运行边保存轨迹。</translation>
    </message>
    <message>
        <source>Saved %1 (%2).</source>
        <translation>已保存 %1（%2）。</translation>
    </message>
    <message>
        <source>Saved %1: %2</source>
        <translation>已保存 %1：%2</translation>
    </message>
    <message>
        <source>Saved as %1, and listed under More.</source>
        <translation>已保存为 %1，可在“更多”中找到。</translation>
    </message>
    <message>
        <source>Saved to</source>
        <translation>保存到</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>已保存到 %1</translation>
    </message>
    <message>
        <source>Saved traces or logs</source>
        <translation>已保存的轨迹或日志</translation>
    </message>
    <message>
        <source>Saved whole</source>
        <translation>已完整保存</translation>
    </message>
    <message>
        <source>Saving the traces</source>
        <translation>正在保存轨迹</translation>
    </message>
    <message>
        <source>Say what to look for, as in --search "session expiry".</source>
        <translation>请说明要找什么，例如 --search "session expiry"。</translation>
    </message>
    <message>
        <source>Say what to preload and what to point to</source>
        <translation>建议哪些该预加载，哪些该用指针</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Score strategies on bug reports</source>
        <translation>用 bug 报告给策略评分</translation>
    </message>
    <message>
        <source>Scores strategies on bug reports whose fixes are known. Each line of the file is a JSON object with id, repo, commit, task and gold. The same command goes on after an interruption.</source>
        <translation>用已知修复方案的 bug 报告给策略评分。文件的每一行是一个含 id、repo、commit、task 和 gold 的 JSON 对象。中断后再次执行同一命令即可继续。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Scripts (*.json)</source>
        <translation>脚本 (*.json)</translation>
    </message>
    <message>
        <source>Script…</source>
        <translation>脚本…</translation>
    </message>
    <message>
        <source>Scroll a block's text</source>
        <translation>滚动块的文本</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the index</source>
        <translation>搜索索引</translation>
    </message>
    <message>
        <source>See its exact requests, through a proxy on this machine.</source>
        <translation>通过本机代理，查看它的原始请求。</translation>
    </message>
    <message>
        <source>See this beside the text that it replaced, and what was dropped</source>
        <translation>与被替换的文本并排查看，并列出丢失的内容</translation>
    </message>
    <message>
        <source>See what an LLM agent is given to see, and why.</source>
        <translation>看清 LLM Agent 看到了什么，以及为什么。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>已见</translation>
    </message>
    <message>
        <source>Seen only once</source>
        <translation>只见过一次</translation>
    </message>
    <message>
        <source>Select a block or a file to read it.</source>
        <translation>选择一个块或文件以查看内容。</translation>
    </message>
    <message>
        <source>Select a block to read it.</source>
        <translation>选择一个块以查看内容。</translation>
    </message>
    <message>
        <source>Select a call that has been made, and fork there.</source>
        <translation>请选择一次已完成的调用，再从那里分叉。</translation>
    </message>
    <message>
        <source>Select a candidate to read it.</source>
        <translation>选择一个候选以查看内容。</translation>
    </message>
    <message>
        <source>Select a run to step through it below.</source>
        <translation>选择一次运行，在下方逐次查看其调用。</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select an entry to read it.</source>
        <translation>选择一个条目以查看内容。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Send the Workspace?</source>
        <translation>发送工作区？</translation>
    </message>
    <message>
        <source>Send the key in this environment variable to that URL.</source>
        <translation>把此环境变量中的密钥发给该 URL。</translation>
    </message>
    <message>
        <source>Send the key in this environment variable to that endpoint.</source>
        <translation>把此环境变量中的密钥发给该端点。</translation>
    </message>
    <message numerus="yes">
        <source>Send the text of %1, up to %Ln file(s) and %2, to this embeddings endpoint? It is not on this machine, and may charge for it.</source>
        <translation><numerusform>要把 %1 的文本（最多 %Ln 个文件，%2）发送到此嵌入端点吗？它不在本机，且可能收费。</numerusform></translation>
    </message>
    <message>
        <source>Send the workspace?</source>
        <translation>发送工作区？</translation>
    </message>
    <message>
        <source>Send to %1?</source>
        <translation>发送到 %1？</translation>
    </message>
    <message>
        <source>Sent with every call</source>
        <translation>随每次调用发送</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Session id</source>
        <translation>会话 ID</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>会话：%1</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Sessions a day</source>
        <translation>每日会话数</translation>
    </message>
    <message>
        <source>Sessions for each engineer: %1, at random over %2 hours (seed %3). Cache lifetime: %4.</source>
        <translation>每位工程师的会话数：%1，随机分布在 %2 小时内（随机种子 %3）。缓存有效期：%4。</translation>
    </message>
    <message>
        <source>Sessions of Claude Code, Codex, Gemini CLI, OpenCode and Cline on this computer. Their logs are only read. One that is still running is followed as it grows.</source>
        <translation>本机上 Claude Code、Codex、Gemini CLI、OpenCode 和 Cline 的会话。日志只读不写；仍在运行的会话会实时跟踪。</translation>
    </message>
    <message numerus="yes">
        <source>Sessions repeat %Ln real run(s) under %1. Each repeat has a ticket number ahead of its task, or of what was retrieved for it, so that no two share a conversation.</source>
        <translation><numerusform>各会话重复 %1 下的 %Ln 次真实运行。每次重复都在任务（或为任务检索到的内容）之前加上工单号，确保没有两段对话相同。</numerusform></translation>
    </message>
    <message>
        <source>Sessions repeat the recordings. Each repeat is made to differ from the byte where its recording parts from the closest other, or else from its task.</source>
        <translation>各会话重复这些录制。每次重复都从该录制与最接近者出现分歧的字节起变得不同；若无分歧，则从任务起。</translation>
    </message>
    <message>
        <source>Set GEMINI_API_KEY, and in its settings.json set security.auth.selectedType to gemini-api-key.</source>
        <translation>请设置 GEMINI_API_KEY，并在其 settings.json 中把 security.auth.selectedType 设为 gemini-api-key。</translation>
    </message>
    <message>
        <source>Set aside for a run under %1</source>
        <translation>为 %1 下的运行而搁置</translation>
    </message>
    <message>
        <source>Set task</source>
        <translation>设为任务</translation>
    </message>
    <message>
        <source>Set-up lines</source>
        <translation>配置命令</translation>
    </message>
    <message>
        <source>Setting %1: %2 → %3</source>
        <translation>设置 %1：%2 → %3</translation>
    </message>
    <message>
        <source>Setting changed: %1</source>
        <translation>设置变化：%1</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共同部分</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Show a file in the Block panel and click one of its lines first.</source>
        <translation>请先在“块”面板中显示一个文件，并点击其中一行。</translation>
    </message>
    <message>
        <source>Show it full screen (F11)</source>
        <translation>全屏放映（F11）</translation>
    </message>
    <message>
        <source>Show or clear a workspace's notes</source>
        <translation>查看或清空工作区的笔记</translation>
    </message>
    <message>
        <source>Show the block in call %1. It shows where the words came from, not that they are true.</source>
        <translation>显示调用 %1 中的这个块。它只说明文字的出处，不代表内容属实。</translation>
    </message>
    <message>
        <source>Show the full text that this stands for</source>
        <translation>显示它所代替的全文</translation>
    </message>
    <message>
        <source>Show the rest</source>
        <translation>显示其余部分</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Showing %1, and following it if it grows.</source>
        <translation>正在显示 %1，有新内容时会自动更新。</translation>
    </message>
    <message>
        <source>Showing names first, then matching lines, then the text, so that each cheap result points to the next.</source>
        <translation>先给名称，再给匹配的行，最后给正文，让每个低成本的结果指向下一步。</translation>
    </message>
    <message>
        <source>Shows the notes that runs have kept for a workspace, and which of them are stale.</source>
        <translation>显示各次运行为工作区记下的笔记，以及其中哪些已过时。</translation>
    </message>
    <message>
        <source>Side call</source>
        <translation>旁路调用</translation>
    </message>
    <message>
        <source>Simulate a team that shares a provider's cache</source>
        <translation>模拟共用服务商缓存的团队</translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation>模拟：%1</translation>
    </message>
    <message>
        <source>Simulates teams that work on one repository and share a provider's cache, and prints the hit rate and the cost by team size. Given traces or logs, it tells how much prefix they share and which bytes end it. DIR is demo:shop by default.</source>
        <translation>模拟在同一仓库上工作、共用服务商缓存的团队，按团队规模输出命中率和成本。若给出轨迹或日志，则说明它们共有多长的前缀，以及前缀止于哪些字节。DIR 默认为 demo:shop。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Sizes are %1, and costs %2.</source>
        <translation>大小：%1；成本：%2。</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Skill %1</source>
        <translation>技能 %1</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Skills come from .claude/skills and .agents/skills, subagent types from .claude/agents, policies from .cursor/rules, and tools from MCP servers. Files that git ignores are not read.</source>
        <translation>技能来自 .claude/skills 和 .agents/skills，子 Agent 类型来自 .claude/agents，规范来自 .cursor/rules，工具来自 MCP 服务器。不读取被 git 忽略的文件。</translation>
    </message>
    <message>
        <source>Slash command</source>
        <translation>斜杠命令</translation>
    </message>
    <message>
        <source>Smaller workspaces are subsets of this one. Larger ones add generated files to it.</source>
        <translation>较小的工作区是当前工作区的子集，较大的则补入生成的文件。</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>目前：%1</translation>
    </message>
    <message>
        <source>Some lines</source>
        <translation>部分行</translation>
    </message>
    <message>
        <source>Something early in the request changed, or the cache expired, so what follows is paid for again.</source>
        <translation>请求靠前的内容变了，或缓存已过期，其后的内容都要重新付费。</translation>
    </message>
    <message>
        <source>Something is wrong about a file if the file is gone, if the lines shown differ or have moved, or if it once held every file and lacks this one.</source>
        <translation>以下情况算作对某个文件的信息有误：文件已不存在；显示的行已改变或移位；原本涵盖所有文件，现在却缺了它。</translation>
    </message>
    <message>
        <source>Sort the tools by name before sending them.</source>
        <translation>发送前按名称对工具排序。</translation>
    </message>
    <message>
        <source>Sources may disagree</source>
        <translation>来源之间可能有矛盾</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Stable?</source>
        <translation>稳定？</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>过时</translation>
    </message>
    <message>
        <source>Stale files</source>
        <translation>过时的文件</translation>
    </message>
    <message numerus="yes">
        <source>Stale in %Ln file(s): %1</source>
        <translation><numerusform>%Ln 个文件已过时：%1</numerusform></translation>
    </message>
    <message>
        <source>Staleness</source>
        <translation>过时程度</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Start &amp;Page</source>
        <translation>起始页(&amp;P)</translation>
    </message>
    <message>
        <source>Start This Server?</source>
        <translation>启动此服务器？</translation>
    </message>
    <message>
        <source>Start it after the set-up, from the same shell.</source>
        <translation>请在配置完成后，从同一个 shell 启动它。</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>Start recording</source>
        <translation>开始录制</translation>
    </message>
    <message>
        <source>Start the run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Start the server, or check the port in the base URL.</source>
        <translation>请启动服务器，或检查基础 URL 中的端口。</translation>
    </message>
    <message>
        <source>Start these MCP servers if the strategy has a catalogue. May be repeated; off drops the saved ones.</source>
        <translation>策略带能力目录时，启动这些 MCP 服务器。可重复指定；off 表示不用已保存的服务器。</translation>
    </message>
    <message>
        <source>Start with one of: %1, answer.</source>
        <translation>请以下列之一开头：%1、answer。</translation>
    </message>
    <message>
        <source>Start without the stored notes, and keep none that this run writes.</source>
        <translation>不带已存的笔记开始，也不保存本次运行写的笔记。</translation>
    </message>
    <message>
        <source>Starting MCP servers</source>
        <translation>正在启动 MCP 服务器</translation>
    </message>
    <message>
        <source>Starts from</source>
        <translation>基于</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1/%2 步</translation>
    </message>
    <message>
        <source>Step through the calls</source>
        <translation>逐次查看调用</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop after this many calls of the main agent (default %1).</source>
        <translation>主 Agent 调用达到此次数后停止（默认为 %1）。</translation>
    </message>
    <message>
        <source>Stop before a billed model could cost more than this in all (default %1).</source>
        <translation>在付费模型的总成本可能超过此值之前停止（默认为 %1）。</translation>
    </message>
    <message>
        <source>Stop before the input processed would pass this.</source>
        <translation>在输入处理量超过此值之前停止。</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束放映</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Stopped at the turn limit (%1).</source>
        <translation>已达轮数上限（%1），运行停止。</translation>
    </message>
    <message>
        <source>Stopped before sending: %1 is spent, the next call could cost %2 and the spending cap is %3. Raise the cap to go on.</source>
        <translation>已在发送前停止：已花费 %1，下一次调用可能花费 %2，而支出上限为 %3。提高上限即可继续。</translation>
    </message>
    <message>
        <source>Stopped before sending: this model has no price, and the next call could bring its tokens to %1, over the cap of %2. Give its profile a price or raise the token cap.</source>
        <translation>已在发送前停止：此模型没有价格，下一次调用可能使其 token 数达到 %1，超出上限 %2。请在其档案中填写价格，或提高 token 上限。</translation>
    </message>
    <message>
        <source>Stopped by you</source>
        <translation>已手动停止</translation>
    </message>
    <message>
        <source>Stopped by you.</source>
        <translation>已手动停止。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Stopped. %1.</source>
        <translation>已停止。%1。</translation>
    </message>
    <message>
        <source>Stopped. What was done is kept.</source>
        <translation>已停止。已完成的部分会保留。</translation>
    </message>
    <message>
        <source>Stopped: the next call would bring the input processed to %1 tokens, over the budget of %2.</source>
        <translation>已停止：下一次调用将使输入处理量达到 %1 token，超出预算 %2。</translation>
    </message>
    <message>
        <source>Stopped: the subagent's next call would bring its input to %1 tokens, over its budget of %2.</source>
        <translation>已停止：子 Agent 的下一次调用将使其输入达到 %1 token，超出其预算 %2。</translation>
    </message>
    <message>
        <source>Stopped: “%1” was called %2 times with the same result and no progress.</source>
        <translation>已停止：“%1”调用了 %2 次，结果相同，毫无进展。</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Store one for this endpoint, or bind an environment variable to it.</source>
        <translation>请为此端点存储密钥，或绑定环境变量。</translation>
    </message>
    <message>
        <source>Storing the key…</source>
        <translation>正在存储密钥…</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Strategies (*.json)</source>
        <translation>策略 (*.json)</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Strategy Editor</source>
        <translation>策略编辑器</translation>
    </message>
    <message>
        <source>Strategy: %1</source>
        <translation>策略：%1</translation>
    </message>
    <message>
        <source>Strategy: %1.</source>
        <translation>策略：%1。</translation>
    </message>
    <message>
        <source>Subagent</source>
        <translation>子 Agent</translation>
    </message>
    <message>
        <source>Subagent session %1 is not here, so its calls are not counted. Open the database, or put that session's export beside its parent's.</source>
        <translation>缺少子 Agent 会话 %1，其调用未计入。请打开数据库，或把该会话的导出文件放在父会话的旁边。</translation>
    </message>
    <message>
        <source>Subagent types</source>
        <translation>子 Agent 类型</translation>
    </message>
    <message>
        <source>Subagents</source>
        <translation>子 Agent</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Summaries and cards dropped, going by wording: %1.</source>
        <translation>按字面比对，摘要和证据卡丢失的内容：%1。</translation>
    </message>
    <message>
        <source>Summaries, cards, truncations, reads back and another harness's own pointers stay as they were. Content counts as lacked only if a reply names, quotes or cites it.</source>
        <translation>摘要、证据卡、截断、回读以及其他框架自己的指针均保持原样。只有被回复提到、摘引或引用的内容，才算缺失。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Summary of the earlier history</source>
        <translation>先前历史的摘要</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到“%1”</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>系统提示词</translation>
    </message>
    <message>
        <source>System prompt and tools</source>
        <translation>系统提示词和工具</translation>
    </message>
    <message>
        <source>System prompt changed</source>
        <translation>系统提示词变化</translation>
    </message>
    <message>
        <source>System prompt, refreshed</source>
        <translation>系统提示词，每次刷新</translation>
    </message>
    <message>
        <source>System: %1</source>
        <translation>系统：%1</translation>
    </message>
    <message>
        <source>Take only the first N tasks.</source>
        <translation>只取前 N 个任务。</translation>
    </message>
    <message>
        <source>Take the Seat, or &amp;Hand It Back</source>
        <translation>接管或交还给模型(&amp;H)</translation>
    </message>
    <message>
        <source>Take the first lesson</source>
        <translation>学习第一课</translation>
    </message>
    <message>
        <source>Takes the first tasks of the file</source>
        <translation>取文件中最前面的若干任务</translation>
    </message>
    <message>
        <source>Takes the place of the spending cap where a model's profile has no price.</source>
        <translation>模型档案没有价格时，用它代替支出上限。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Task bench</source>
        <translation>任务评测</translation>
    </message>
    <message>
        <source>Task notification</source>
        <translation>任务通知</translation>
    </message>
    <message>
        <source>Task: %1</source>
        <translation>任务：%1</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Tasks (*.jsonl *.ndjson *.json)</source>
        <translation>任务 (*.jsonl *.ndjson *.json)</translation>
    </message>
    <message>
        <source>Tasks at once, with the offline explorer. The default is one a core, at most 4.</source>
        <translation>使用离线探索器时的并发任务数。默认每核一个，最多 4 个。</translation>
    </message>
    <message>
        <source>Tea&amp;ch</source>
        <translation>教学(&amp;C)</translation>
    </message>
    <message>
        <source>Teacher's notes</source>
        <translation>教师备注</translation>
    </message>
    <message>
        <source>Team cache</source>
        <translation>团队缓存</translation>
    </message>
    <message>
        <source>Team sizes</source>
        <translation>团队规模</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Test and list</source>
        <translation>测试并列出</translation>
    </message>
    <message>
        <source>Test and list asks the server for its models. It sends nothing from your workspace.</source>
        <translation>“测试并列出”会向服务器查询模型列表，不发送工作区的任何内容。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Text that left the window or was shortened, and what that saved and cost. Select a row to read it, or double-click to see what was dropped.</source>
        <translation>移出窗口或被缩短的文本，以及由此带来的节省和代价。选择一行可查看内容，双击可查看丢失了什么。</translation>
    </message>
    <message>
        <source>Text to find in the trace</source>
        <translation>要在轨迹中查找的文本</translation>
    </message>
    <message>
        <source>Text viewer</source>
        <translation>文本查看器</translation>
    </message>
    <message>
        <source>That card is not in the main agent's window as it now stands.</source>
        <translation>主 Agent 当前的窗口中没有这张证据卡。</translation>
    </message>
    <message>
        <source>That edit does not apply to “%1” as the main agent's window now stands.</source>
        <translation>在主 Agent 当前的窗口中，无法对“%1”做此编辑。</translation>
    </message>
    <message>
        <source>That material is not saved yet. It will be with the next call.</source>
        <translation>该材料尚未保存，将随下次调用保存。</translation>
    </message>
    <message>
        <source>That may cut the experiment short: a call is sent only if its worst case, up to %1 with the longest reply allowed, still fits.</source>
        <translation>这可能使实验提前结束：只有最坏情况（回复达到允许的最大长度时为 %1）也不超限，调用才会发出。</translation>
    </message>
    <message>
        <source>That run has answered. Ask a follow-up with --task, or go back with --fork-at.</source>
        <translation>该运行已给出答案。请用 --task 追问，或用 --fork-at 回到之前的调用。</translation>
    </message>
    <message>
        <source>That will probably cut the experiment short.</source>
        <translation>这很可能使实验提前结束。</translation>
    </message>
    <message>
        <source>The MCP server %1</source>
        <translation>MCP 服务器 %1</translation>
    </message>
    <message>
        <source>The MCP server %1 failed: %2</source>
        <translation>MCP 服务器 %1 出错：%2</translation>
    </message>
    <message>
        <source>The account at %1 is out of credit or over its spending limit</source>
        <translation>%1 上的账号余额不足，或已超出支出限额</translation>
    </message>
    <message>
        <source>The address of the server's API, as its own SDK takes it.</source>
        <translation>服务器的 API 地址，写法与其 SDK 相同。</translation>
    </message>
    <message>
        <source>The agent made %1 calls, and the trajectory holds %2.</source>
        <translation>Agent 发起了 %1 次调用，而其轨迹文件中有 %2 次。</translation>
    </message>
    <message>
        <source>The agent that made the call.</source>
        <translation>发起此调用的 Agent。</translation>
    </message>
    <message>
        <source>The answer from %1 is not that of the %2 API</source>
        <translation>%1 的响应不符合 %2 API</translation>
    </message>
    <message>
        <source>The answer from %1 is too large</source>
        <translation>%1 的响应过大</translation>
    </message>
    <message>
        <source>The answer from %1 was cut off</source>
        <translation>%1 的响应中途断开</translation>
    </message>
    <message>
        <source>The application had a model summarise the earlier calls. Nobody has checked the summary.</source>
        <translation>应用程序让模型为先前的调用写了摘要。摘要未经核实。</translation>
    </message>
    <message>
        <source>The base URL is shown and saved, so it may hold no user name, password, "?" or "#". Put the key in an environment variable or the keychain.</source>
        <translation>基础 URL 会被显示和保存，因此不能含用户名、密码、“?”或“#”。请把密钥放在环境变量或钥匙串中。</translation>
    </message>
    <message>
        <source>The base URL must start with http:// or https:// and name a host, as in %1.</source>
        <translation>基础 URL 必须以 http:// 或 https:// 开头并含主机名，例如 %1。</translation>
    </message>
    <message>
        <source>The bench stopped after the model had failed on three tasks in a row.</source>
        <translation>模型连续在三个任务上失败，评测已停止。</translation>
    </message>
    <message>
        <source>The block as a person would read it</source>
        <translation>以便于阅读的形式显示此块</translation>
    </message>
    <message>
        <source>The block that the row is about.</source>
        <translation>此行对应的块。</translation>
    </message>
    <message>
        <source>The block whose text is below, and why it is sent.</source>
        <translation>下方文本所属的块，以及发送它的原因。</translation>
    </message>
    <message>
        <source>The block “%1” does not hold “%2”.</source>
        <translation>块“%1”中没有“%2”。</translation>
    </message>
    <message>
        <source>The block's text</source>
        <translation>块的文本</translation>
    </message>
    <message>
        <source>The block's tokens, against those of the largest.</source>
        <translation>此块的 token 数与最大的块之比。</translation>
    </message>
    <message>
        <source>The blocks in the window</source>
        <translation>窗口中的块</translation>
    </message>
    <message>
        <source>The blocks listed below, in the order sent. The dashes under them are written to the cache.</source>
        <translation>下方列出的块，按发送顺序排列。底部虚线标出的部分会写入缓存。</translation>
    </message>
    <message>
        <source>The blocks of one call: all that the model can see at that moment.</source>
        <translation>一次调用的所有块：模型此刻能看到的全部内容。</translation>
    </message>
    <message>
        <source>The branch to report on, from 1. The default is the one written to last.</source>
        <translation>要报告的分支，从 1 开始。默认为最后写入的分支。</translation>
    </message>
    <message>
        <source>The budget, in o200k_base tokens. Default: 8192.</source>
        <translation>预算，以 o200k_base token 计。默认为 8192。</translation>
    </message>
    <message>
        <source>The cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>The cache is unused: no cache mark was set</source>
        <translation>缓存未被使用：没有设置缓存标记</translation>
    </message>
    <message>
        <source>The cache of %1 takes no notice of marks.</source>
        <translation>%1 的缓存不理会标记。</translation>
    </message>
    <message>
        <source>The call did not finish, so it is not counted</source>
        <translation>调用未完成，不计入统计</translation>
    </message>
    <message>
        <source>The call's number, from 1.</source>
        <translation>调用编号，从 1 开始。</translation>
    </message>
    <message>
        <source>The call's number, in the order made.</source>
        <translation>调用的编号，按发起顺序排列。</translation>
    </message>
    <message>
        <source>The calls around the chosen subagent</source>
        <translation>所选子 Agent 前后的调用</translation>
    </message>
    <message>
        <source>The calls between two refreshes (default %1).</source>
        <translation>两次刷新之间的调用次数（默认为 %1）。</translation>
    </message>
    <message>
        <source>The calls that preloading adds to a run, against a pointer. A minus is a saving.</source>
        <translation>与留指针相比，预加载使每次运行增加的调用数。负数表示节省。</translation>
    </message>
    <message>
        <source>The cap of %1 tokens for a model without a price stopped the experiment. Give its profile a price, or raise that cap.</source>
        <translation>实验因无价格模型的 %1 token 上限而停止。请在其档案中填写价格，或提高该上限。</translation>
    </message>
    <message>
        <source>The catalogue</source>
        <translation>能力目录</translation>
    </message>
    <message>
        <source>The catalogue is empty. Skills, tools and policies will be listed here.</source>
        <translation>能力目录为空。技能、工具和规范会列在这里。</translation>
    </message>
    <message>
        <source>The cause may also lie in what is not logged.</source>
        <translation>原因也可能在日志未记录的部分。</translation>
    </message>
    <message>
        <source>The change in cost, part by part</source>
        <translation>成本变化的分项明细</translation>
    </message>
    <message>
        <source>The change is in “%1”, at character offset %2.</source>
        <translation>变化位于“%1”，字符偏移 %2。</translation>
    </message>
    <message>
        <source>The change is in “%1”, at character offset %2: %3.</source>
        <translation>变化位于“%1”，字符偏移 %2：%3。</translation>
    </message>
    <message>
        <source>The change to “%1” would break the prefix, so it waits for a compaction, a new run or another strategy.</source>
        <translation>对“%1”的修改会使前缀失效，因此要等到压缩、新的运行或切换策略时才生效。</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a log or a stack trace first.</source>
        <translation>剪贴板中没有文本。请先复制日志或堆栈。</translation>
    </message>
    <message>
        <source>The command is saved, so put no key in it: name its variable below.
${workspaceFolder} stands for the open folder.</source>
        <translation>命令会被保存，请勿写入密钥，在下方填写其变量名即可。
${workspaceFolder} 代表当前打开的文件夹。</translation>
    </message>
    <message>
        <source>The command needs {file} where the path goes.</source>
        <translation>命令中需要用 {file} 标出路径的位置。</translation>
    </message>
    <message>
        <source>The command of %1 has a %2 that is never closed.</source>
        <translation>%1 的命令中有未闭合的 %2。</translation>
    </message>
    <message>
        <source>The command that opens a file at a line. {file} and {line} are filled in; no shell is involved.</source>
        <translation>用于打开文件并定位到某行的命令。{file} 和 {line} 会自动填入；命令不经过 shell。</translation>
    </message>
    <message>
        <source>The commit has more than %1 files.</source>
        <translation>该提交的文件数超过 %1。</translation>
    </message>
    <message>
        <source>The connection to %1 was refused</source>
        <translation>到 %1 的连接被拒绝</translation>
    </message>
    <message>
        <source>The cost is the same.</source>
        <translation>成本相同。</translation>
    </message>
    <message>
        <source>The cost is unknown, because there is no price for %1, so tokens (%2) are compared.</source>
        <translation>%1 没有价格，成本未知，因此改为比较 token 数（%2）。</translation>
    </message>
    <message>
        <source>The cost is unknown: this model's profile has no price.</source>
        <translation>成本未知：该模型的档案中没有价格。</translation>
    </message>
    <message>
        <source>The cost of a session's first call, where a shared cache helps most.</source>
        <translation>会话首次调用的成本，共享缓存在这里作用最大。</translation>
    </message>
    <message>
        <source>The cost of all the team's sessions in one day.</source>
        <translation>团队一天内所有会话的成本。</translation>
    </message>
    <message>
        <source>The cost of this run against the same steps with everything kept, at the profile's prices. Extra calls and the rewritten cache are included. Saved tokens are worth little where the cache would have held them.</source>
        <translation>本次运行与步骤相同但全部保留的运行之间的成本差，按模型档案的价格计算，含额外调用和缓存重写。本可命中缓存的 token，省下来也值不了多少。</translation>
    </message>
    <message>
        <source>The cost that preloading adds to a run, against a pointer. A minus is a saving.</source>
        <translation>与留指针相比，预加载使每次运行增加的成本。负数表示节省。</translation>
    </message>
    <message>
        <source>The cost, plus the price of a round trip for every call.</source>
        <translation>成本，再为每次调用加上一次往返的代价。</translation>
    </message>
    <message>
        <source>The crossover lies between these two numbers of files, both of which were run.</source>
        <translation>交叉点位于这两个文件数之间，两者都实际运行过。</translation>
    </message>
    <message>
        <source>The embeddings endpoint needs a base URL, such as http://localhost:11434/v1.</source>
        <translation>嵌入端点需要基础 URL，例如 http://localhost:11434/v1。</translation>
    </message>
    <message>
        <source>The embeddings endpoint needs the name of a model.</source>
        <translation>嵌入端点需要模型名。</translation>
    </message>
    <message>
        <source>The end of the run could not be saved anywhere, and is lost.</source>
        <translation>运行的最后部分无法保存到任何位置，已经丢失。</translation>
    </message>
    <message>
        <source>The end. Home goes back to the first call.</source>
        <translation>结束。按 Home 回到首次调用。</translation>
    </message>
    <message>
        <source>The end. L lists the lessons.</source>
        <translation>结束。按 L 列出课程。</translation>
    </message>
    <message>
        <source>The end. N starts again, and T toggles.</source>
        <translation>结束。N 重来，T 切换策略。</translation>
    </message>
    <message>
        <source>The environment variable that holds the key. Only its name is saved.</source>
        <translation>存放密钥的环境变量。只保存变量名。</translation>
    </message>
    <message>
        <source>The environment variable that is bound to %1 (%2) is not set. Set it, or bind another.</source>
        <translation>绑定到 %1 的环境变量（%2）未设置。请设置它，或改绑其他变量。</translation>
    </message>
    <message>
        <source>The exact body, %1, for %2</source>
        <translation>发往 %2 的原始请求体，%1</translation>
    </message>
    <message>
        <source>The exact text, with each token tinted</source>
        <translation>原样的文本，逐个 token 着色</translation>
    </message>
    <message>
        <source>The experiment stopped early, so this result is partial.</source>
        <translation>实验提前停止，结果不完整。</translation>
    </message>
    <message>
        <source>The experiment takes these from the main window. Change them there.</source>
        <translation>实验沿用主窗口中的这些设置，请在那里修改。</translation>
    </message>
    <message>
        <source>The experiment was not agreed to. Nothing was sent.</source>
        <translation>实验未获同意，未发送任何内容。</translation>
    </message>
    <message>
        <source>The export leaves them out.</source>
        <translation>导出时将去掉。</translation>
    </message>
    <message>
        <source>The export masks them.</source>
        <translation>导出时将脱敏。</translation>
    </message>
    <message>
        <source>The export shows them.</source>
        <translation>导出时将原样保留。</translation>
    </message>
    <message>
        <source>The fact was recalled %1, and %2.</source>
        <translation>事实的召回情况：%1；%2。</translation>
    </message>
    <message>
        <source>The fact was recalled %1.</source>
        <translation>事实的召回情况：%1。</translation>
    </message>
    <message>
        <source>The facts tried at each size and depth (default %1).</source>
        <translation>每种长度和深度下试验的事实数（默认为 %1）。</translation>
    </message>
    <message>
        <source>The few tokens that a provider puts around each message. They are counted with the block that causes them.</source>
        <translation>服务商在每条消息前后添加的少量 token，计入引起它们的块。</translation>
    </message>
    <message>
        <source>The fewest tokens that the provider will cache. A shorter prefix is always fresh input.</source>
        <translation>服务商肯缓存的最少 token 数。更短的前缀一律算未缓存输入。</translation>
    </message>
    <message>
        <source>The figure on the left, less what it was in the original run.</source>
        <translation>左侧的数字减去原运行中的对应值。</translation>
    </message>
    <message>
        <source>The figures that this copy keeps from its original are damaged: %1</source>
        <translation>此副本保留的原轨迹数字已损坏：%1</translation>
    </message>
    <message>
        <source>The file has changed or gone since it was read, so the model sees something that is no longer true.</source>
        <translation>文件在读取之后被修改或删除，模型看到的已与现状不符。</translation>
    </message>
    <message>
        <source>The file to write needs a name.</source>
        <translation>请指定要写入的文件名。</translation>
    </message>
    <message>
        <source>The file was modified, but the lines shown still hold.</source>
        <translation>文件已修改，但所显示的行仍然有效。</translation>
    </message>
    <message>
        <source>The files that hold the answer, for every subset. May be repeated. By default the offline explorer names one.</source>
        <translation>答案所在的文件，每个子集都会包含。可重复指定。默认由离线探索器指出一个。</translation>
    </message>
    <message>
        <source>The files, your commands and your bookmarks, for finding a bug by hand.</source>
        <translation>文件、命令和书签，用于手动排查 bug。</translation>
    </message>
    <message>
        <source>The finding and its remedy</source>
        <translation>诊断及对策</translation>
    </message>
    <message>
        <source>The first call in which the line had changed.</source>
        <translation>此行首次发生变化的调用。</translation>
    </message>
    <message>
        <source>The first differing characters</source>
        <translation>最先出现差异的字符</translation>
    </message>
    <message>
        <source>The first file that the answer names, or else how the run ended.</source>
        <translation>答案提到的第一个文件；没有则显示运行如何结束。</translation>
    </message>
    <message>
        <source>The first line to add. Lines count from 1.</source>
        <translation>要加入的起始行。行号从 1 开始。</translation>
    </message>
    <message>
        <source>The first or last call or step</source>
        <translation>首个或最后的调用、步骤</translation>
    </message>
    <message>
        <source>The first request's blocks are listed here while the strategy is valid.</source>
        <translation>策略有效时，这里会列出首个请求的块。</translation>
    </message>
    <message>
        <source>The first request, by kind of block</source>
        <translation>首个请求，按块的类别划分</translation>
    </message>
    <message>
        <source>The first requests</source>
        <translation>双方的首个请求</translation>
    </message>
    <message>
        <source>The first requests are equal.</source>
        <translation>双方的首个请求相同。</translation>
    </message>
    <message>
        <source>The first requests:</source>
        <translation>双方的首个请求：</translation>
    </message>
    <message>
        <source>The folder %1 is empty.</source>
        <translation>文件夹 %1 为空。</translation>
    </message>
    <message>
        <source>The form of request that the server takes. Most local servers take Chat Completions.</source>
        <translation>服务器接受的请求格式。多数本地服务器使用 Chat Completions。</translation>
    </message>
    <message>
        <source>The four figures</source>
        <translation>四项数字</translation>
    </message>
    <message>
        <source>The harness asked for a token count.</source>
        <translation>框架请求了一次 token 计数。</translation>
    </message>
    <message>
        <source>The harness hung up before the answer was complete.</source>
        <translation>响应尚未完成，框架就断开了连接。</translation>
    </message>
    <message>
        <source>The harness put a much shorter text in the place of one that it had already sent.</source>
        <translation>框架把已发送过的一段文本换成了短得多的文本。</translation>
    </message>
    <message>
        <source>The history was compacted.</source>
        <translation>历史已压缩。</translation>
    </message>
    <message>
        <source>The host %1 was not found</source>
        <translation>找不到主机 %1</translation>
    </message>
    <message>
        <source>The hours over which the day's sessions are spread.</source>
        <translation>一天的会话分布在多少小时内。</translation>
    </message>
    <message>
        <source>The index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>The index holds the files in chunks of a few lines. It is stale for a file that has changed since.</source>
        <translation>索引把文件切成若干行一个的片段。文件此后若有改动，它的索引就过时了。</translation>
    </message>
    <message>
        <source>The index in %1 was damaged. What was lost is made again.</source>
        <translation>%1 中的索引已损坏，丢失的部分将重建。</translation>
    </message>
    <message>
        <source>The index is held in memory only, as %1 cannot be used: %2.</source>
        <translation>无法使用 %1，索引仅保存在内存中：%2。</translation>
    </message>
    <message>
        <source>The index of %1 was cleared.</source>
        <translation>%1 的索引已清空。</translation>
    </message>
    <message>
        <source>The input of one call, in tokens.</source>
        <translation>一次调用的输入，以 token 计。</translation>
    </message>
    <message>
        <source>The input of the largest call, in tokens.</source>
        <translation>最大一次调用的输入，以 token 计。</translation>
    </message>
    <message>
        <source>The input that missed the cache grew from %1 to %2 tokens.</source>
        <translation>未命中缓存的输入从 %1 增至 %2 token。</translation>
    </message>
    <message>
        <source>The intervals are Wilson's, at 95%. Runs of one trial share their text, so the true uncertainty is larger.</source>
        <translation>区间为 95% Wilson 置信区间。同一试验的各次运行共用文本，因此实际的不确定性更大。</translation>
    </message>
    <message>
        <source>The key from %1 holds a space or an unusual character. Copy it again.</source>
        <translation>密钥（来源：%1）含有空格或异常字符。请重新复制。</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>密钥为空。</translation>
    </message>
    <message>
        <source>The key is in the system keychain, for %1 alone.</source>
        <translation>密钥已存入系统钥匙串，仅用于 %1。</translation>
    </message>
    <message>
        <source>The key variable must be the name of an environment variable, not the key itself.</source>
        <translation>密钥变量应填环境变量的名称，而不是密钥本身。</translation>
    </message>
    <message>
        <source>The keychain holds no key for %1.</source>
        <translation>钥匙串中没有 %1 的密钥。</translation>
    </message>
    <message>
        <source>The largest first request, in tokens:</source>
        <translation>最大的首个请求（token）：</translation>
    </message>
    <message>
        <source>The largest part: %1.</source>
        <translation>最大的一项：%1。</translation>
    </message>
    <message>
        <source>The largest window is %1 tokens (%2), and the limit is %3.</source>
        <translation>最大窗口为 %1 token（%2），上限为 %3。</translation>
    </message>
    <message>
        <source>The last line to add.</source>
        <translation>要加入的结束行。</translation>
    </message>
    <message>
        <source>The last three columns are what preloading adds to a run, against a pointer. The way that a run took is measured, and the other is estimated.</source>
        <translation>最后三列是预加载相对于指针给一次运行增加的开销。运行实际采用的方式为实测，另一种为估算。</translation>
    </message>
    <message>
        <source>The length of the day. The default is 8.</source>
        <translation>每日时长。默认为 8。</translation>
    </message>
    <message>
        <source>The lesson claims “%1”, which does not hold. Its figures: %2.</source>
        <translation>课程断言“%1”，但并不成立。相关数字：%2。</translation>
    </message>
    <message>
        <source>The lesson made this run. Look at any call or block; close the lesson to run your own.</source>
        <translation>此运行由课程生成。可以查看任意调用或块；要自己运行，请先关闭课程。</translation>
    </message>
    <message>
        <source>The lesson's step</source>
        <translation>课程的当前步骤</translation>
    </message>
    <message>
        <source>The line after its first change.</source>
        <translation>此行首次变化后的内容。</translation>
    </message>
    <message>
        <source>The line before its first change.</source>
        <translation>此行首次变化前的内容。</translation>
    </message>
    <message>
        <source>The lines appear once the port is known.</source>
        <translation>端口确定后会显示配置命令。</translation>
    </message>
    <message>
        <source>The lines of each engineer's environment block: none, or some of %1. The default is open_tabs,time,directory,git. May be repeated, to compare.</source>
        <translation>每位工程师环境块中的信息行：none，或 %1 中的若干项。默认为 open_tabs,time,directory,git。可重复指定以作对比。</translation>
    </message>
    <message>
        <source>The listing</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>The log is shown as it was last read. %1</source>
        <translation>显示的是上次读取时的日志。%1</translation>
    </message>
    <message>
        <source>The log leaves out part of each request, and no line can be found there.</source>
        <translation>日志未记录每个请求的一部分，其中的行无从查找。</translation>
    </message>
    <message>
        <source>The log of subagent %1 is not beside this one, so its calls are not counted.</source>
        <translation>子 Agent %1 的日志不在此日志旁边，其调用未计入。</translation>
    </message>
    <message>
        <source>The log of subagent %1 was not found, so its calls are not in the totals.</source>
        <translation>未找到子 Agent %1 的日志，其调用未计入总数。</translation>
    </message>
    <message>
        <source>The log shows that there was text here, but does not hold it. Its size is an estimate.</source>
        <translation>日志表明此处有文本，但未记录其内容。其大小为估算值。</translation>
    </message>
    <message>
        <source>The longest time between two calls of one agent was %1.</source>
        <translation>同一 Agent 两次调用之间的最长间隔为 %1。</translation>
    </message>
    <message>
        <source>The main agent's calls in each run (default %1).</source>
        <translation>每次运行中主 Agent 的调用次数（默认为 %1）。</translation>
    </message>
    <message>
        <source>The main agent's window</source>
        <translation>主 Agent 的窗口</translation>
    </message>
    <message>
        <source>The main agent's window peaked at %1 tokens, and its calls processed %2. Subagents processed %3 more, so the total is %4 (%5, without side calls).</source>
        <translation>主 Agent 的窗口峰值为 %1 token，其调用处理了 %2。子 Agent 另处理了 %3，合计 %4（%5，不含旁路调用）。</translation>
    </message>
    <message>
        <source>The marked lines are stale: %1.</source>
        <translation>标出的行已过时：%1。</translation>
    </message>
    <message>
        <source>The mean cost of one session.</source>
        <translation>单个会话的平均成本。</translation>
    </message>
    <message>
        <source>The mean of %1 sessions. The closest to it has a hit rate of %2 and costs %3.</source>
        <translation>%1 个会话的平均值。最接近平均值的会话命中率为 %2，成本为 %3。</translation>
    </message>
    <message>
        <source>The measurement says: %1</source>
        <translation>测量结果：%1</translation>
    </message>
    <message>
        <source>The median run shares %1 of its first %2 tokens with another, and the cache could serve %3.</source>
        <translation>以中位数的那次运行为例，首个请求的 %2 token 中有 %1 与另一次运行相同，可命中缓存的有 %3。</translation>
    </message>
    <message>
        <source>The middle was cut out to fit a limit, whatever it said. A marker tells the model so.</source>
        <translation>为满足限额，中间部分不论内容一律截去，并留有标记告知模型。</translation>
    </message>
    <message>
        <source>The model at %1 has a price.</source>
        <translation>%1 上的模型是收费的。</translation>
    </message>
    <message>
        <source>The model at that endpoint.</source>
        <translation>该端点上的模型。</translation>
    </message>
    <message>
        <source>The model deleted %1</source>
        <translation>模型删除了 %1</translation>
    </message>
    <message>
        <source>The model ended its turn with no answer and no tool call.</source>
        <translation>模型结束了本轮，既没有答案，也没有工具调用。</translation>
    </message>
    <message>
        <source>The model has seen no file yet. All lists them.</source>
        <translation>模型还没看过任何文件。点击“全部”可列出所有文件。</translation>
    </message>
    <message>
        <source>The model never sees files that match one of these.</source>
        <translation>与其中任一模式匹配的文件，模型一律看不到。</translation>
    </message>
    <message>
        <source>The model renamed %1</source>
        <translation>模型重命名了 %1</translation>
    </message>
    <message>
        <source>The model that turns text into vectors, by its name on that server.</source>
        <translation>把文本转成向量的模型，填它在该服务器上的名称。</translation>
    </message>
    <message>
        <source>The model wants to run this command.</source>
        <translation>模型想运行这条命令。</translation>
    </message>
    <message>
        <source>The model wants to type this into its terminal.</source>
        <translation>模型想在终端中输入以下内容。</translation>
    </message>
    <message>
        <source>The model was not given the whole text.</source>
        <translation>模型没有收到完整的文本。</translation>
    </message>
    <message>
        <source>The model was sent this, but the log does not hold it. Harnesses often leave their system prompt and tools out of their logs.

Its size is an estimate: the reported input less the blocks that the log does hold. To see the text, record the harness with “workset proxy”.</source>
        <translation>这部分发给了模型，但日志中没有记录。框架常常不把系统提示词和工具写入日志。

其大小为估算值：上报的输入减去日志中已有的块。要查看文本，请用“workset proxy”录制该框架。</translation>
    </message>
    <message>
        <source>The model wrote %1</source>
        <translation>模型写入了 %1</translation>
    </message>
    <message>
        <source>The model's actions are held fixed: the same replies, results and times.</source>
        <translation>模型的操作保持不变：回复、结果和时间都与原来相同。</translation>
    </message>
    <message>
        <source>The model's name on that server.</source>
        <translation>模型在该服务器上的名称。</translation>
    </message>
    <message>
        <source>The model's replies, and at last its answer, appear here.</source>
        <translation>模型的回复和最终答案会显示在这里。</translation>
    </message>
    <message>
        <source>The model's request to run a tool, with its arguments.</source>
        <translation>模型运行某个工具的请求，含参数。</translation>
    </message>
    <message>
        <source>The model's thinking in an earlier call. Some providers hand it back encrypted.</source>
        <translation>模型在先前调用中的思考。有些服务商以加密形式返回。</translation>
    </message>
    <message>
        <source>The most tokens that one reply may have.</source>
        <translation>单次回复的 token 上限。</translation>
    </message>
    <message>
        <source>The most tokens that the model can take in one call. Text that fits is not always used well.</source>
        <translation>模型一次调用最多能接收的 token 数。放得下不等于用得好。</translation>
    </message>
    <message>
        <source>The name, description and parameters of a tool. They are sent with every call, used or not.</source>
        <translation>工具的名称、描述和参数。无论用不用，每次调用都会发送。</translation>
    </message>
    <message>
        <source>The new trace has no successful call, so there is nothing to compare.</source>
        <translation>新轨迹中没有成功的调用，无从对比。</translation>
    </message>
    <message>
        <source>The newest %1 of %2. Filter to find older ones.</source>
        <translation>共 %2 个，显示最新的 %1 个。更早的请筛选查找。</translation>
    </message>
    <message>
        <source>The next call gets the text before. Undo takes this back.</source>
        <translation>下次调用将使用之前的文本。可以撤销。</translation>
    </message>
    <message>
        <source>The next call is yours to make, in the main window.</source>
        <translation>下次调用由你在主窗口中发起。</translation>
    </message>
    <message>
        <source>The next run will start without notes. Earlier versions can be restored.</source>
        <translation>下次运行将不带笔记开始。旧版本仍可恢复。</translation>
    </message>
    <message>
        <source>The notes are limited to %1 files and %2 bytes in all. Delete some first.</source>
        <translation>笔记最多 %1 个文件，合计 %2 字节。请先删除一些。</translation>
    </message>
    <message>
        <source>The notes could not be read, so the run goes on without them. %1</source>
        <translation>无法读取笔记，运行将不带笔记继续。%1</translation>
    </message>
    <message>
        <source>The notes have no version %1.</source>
        <translation>笔记没有版本 %1。</translation>
    </message>
    <message>
        <source>The notes that the next run will get</source>
        <translation>下次运行将得到的笔记</translation>
    </message>
    <message>
        <source>The number of files at which both cost the same, interpolated between two runs.</source>
        <translation>两者成本相等时的文件数，由两次运行插值得出。</translation>
    </message>
    <message>
        <source>The number of tokens is the same.</source>
        <translation>token 数相同。</translation>
    </message>
    <message>
        <source>The numbers of files. The default is 10,30,100,300,1k,3k,10k.</source>
        <translation>文件数。默认为 10,30,100,300,1k,3k,10k。</translation>
    </message>
    <message>
        <source>The official SDKs read these variables, unless the program gives them a base URL.</source>
        <translation>除非程序另行指定基础 URL，官方 SDK 都会读取这些变量。</translation>
    </message>
    <message>
        <source>The offline explorer finds no file for this task, so it is unknown what every subset must hold. Say which files to keep.</source>
        <translation>离线探索器没有为此任务找到文件，无法确定每个子集必须包含什么。请指定要保留的文件。</translation>
    </message>
    <message>
        <source>The offline explorer matches words. Its accuracy shows what a strategy puts within reach, not what an LLM would make of it.</source>
        <translation>离线探索器只做词语匹配。它的准确率反映策略能让模型接触到什么，而不是 LLM 能从中得出什么。</translation>
    </message>
    <message numerus="yes">
        <source>The offline explorer rehearsed %Ln run(s) under this model's profile. A real model may take more turns and write much more.</source>
        <translation><numerusform>离线探索器按此模型的档案预演了 %Ln 次运行。真实模型可能需要更多轮，输出也可能多得多。</numerusform></translation>
    </message>
    <message>
        <source>The old trace has no successful call, so there is nothing to compare.</source>
        <translation>旧轨迹中没有成功的调用，无从对比。</translation>
    </message>
    <message>
        <source>The one in the main window</source>
        <translation>主窗口中的轨迹</translation>
    </message>
    <message>
        <source>The one server to forward to, as its provider's SDK takes it.</source>
        <translation>要转发到的唯一服务器，写法与该服务商的 SDK 相同。</translation>
    </message>
    <message>
        <source>The other has</source>
        <translation>对方内容</translation>
    </message>
    <message>
        <source>The other run whose first request starts most like this one's.</source>
        <translation>首个请求的开头与本运行最相近的另一次运行。</translation>
    </message>
    <message>
        <source>The output allowed for each call.</source>
        <translation>每次调用允许的输出量。</translation>
    </message>
    <message>
        <source>The overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>The path of a trace or a log. Left empty, it is the trace in the window.</source>
        <translation>轨迹或日志的路径。留空则使用主窗口中的轨迹。</translation>
    </message>
    <message>
        <source>The pattern "%1" is not valid: %2.</source>
        <translation>模式“%1”无效：%2。</translation>
    </message>
    <message>
        <source>The port on 127.0.0.1. The default, 0, picks a free one.</source>
        <translation>127.0.0.1 上的端口。默认为 0，即任选空闲端口。</translation>
    </message>
    <message>
        <source>The preset that yours extends. Its file holds only what differs.</source>
        <translation>你的策略所继承的预设。策略文件只保存不同之处。</translation>
    </message>
    <message>
        <source>The preview row will show its tokens before anything is sent.</source>
        <translation>发送之前，预览行会先显示它的 token 数。</translation>
    </message>
    <message>
        <source>The preview row will show what the change does to tokens and cache. It can be undone.</source>
        <translation>预览行会显示此修改对 token 和缓存的影响。修改可以撤销。</translation>
    </message>
    <message>
        <source>The processed tokens that preloading adds to a run, against a pointer. A minus is a saving.</source>
        <translation>与留指针相比，预加载使每次运行多处理的 token 数。负数表示节省。</translation>
    </message>
    <message>
        <source>The profile %1 does not offer that lifetime.</source>
        <translation>模型档案 %1 不提供该有效期。</translation>
    </message>
    <message>
        <source>The profile %1 has no prices to change, so give both input and output.</source>
        <translation>模型档案 %1 没有可修改的价格，请同时给出 input 和 output。</translation>
    </message>
    <message>
        <source>The profile gives no lifetime, but the cache may well have expired.</source>
        <translation>模型档案未给出有效期，但缓存很可能已过期。</translation>
    </message>
    <message>
        <source>The profile of call %1 is damaged: %2</source>
        <translation>调用 %1 的模型档案已损坏：%2</translation>
    </message>
    <message>
        <source>The profile sizes, caches and prices every call. Another model would act otherwise.</source>
        <translation>所有调用都按该档案计数、缓存和计价。真换成另一个模型，行为会有所不同。</translation>
    </message>
    <message>
        <source>The profile's</source>
        <translation>同模型档案</translation>
    </message>
    <message>
        <source>The program around a model that builds its requests and runs its tools, such as Claude Code or Codex.</source>
        <translation>围绕模型、负责组装请求和运行工具的程序，如 Claude Code 或 Codex。</translation>
    </message>
    <message>
        <source>The program that is the server, with its arguments.</source>
        <translation>服务器程序及其参数。</translation>
    </message>
    <message>
        <source>The provider compacted the history on its own side. The result is carried as it came, and Workset cannot tell what it kept.</source>
        <translation>服务商在其一侧压缩了历史。结果原样携带，Workset 无法得知其中保留了什么。</translation>
    </message>
    <message>
        <source>The provider gave this figure in its reply.</source>
        <translation>此数字由服务商在回复中给出。</translation>
    </message>
    <message>
        <source>The provider or server that the harness's calls are passed on to.</source>
        <translation>框架的调用将转发到的服务商或服务器。</translation>
    </message>
    <message>
        <source>The provider shortened the history on its own side.</source>
        <translation>服务商在服务端缩短了历史。</translation>
    </message>
    <message>
        <source>The provider's compaction (opaque)</source>
        <translation>服务商的压缩（不透明）</translation>
    </message>
    <message>
        <source>The provider's own framing</source>
        <translation>服务商自身的格式开销</translation>
    </message>
    <message>
        <source>The question repeats the fact's words, which is the easiest kind of recall. A reply counts if it holds the code.</source>
        <translation>问题沿用了事实的原词，这是最容易的一类召回。回复中含有该代码即算成功。</translation>
    </message>
    <message>
        <source>The quote is not in the source</source>
        <translation>来源中没有这段引文</translation>
    </message>
    <message>
        <source>The quote is not there, but at:</source>
        <translation>引文不在所标位置，而在：</translation>
    </message>
    <message>
        <source>The range ends before it starts.</source>
        <translation>结束行不能小于起始行。</translation>
    </message>
    <message>
        <source>The range in which the true share probably lies. More trials make it narrower.</source>
        <translation>真实比例很可能落在的范围。试验越多，区间越窄。</translation>
    </message>
    <message>
        <source>The record of a run: every call, its blocks, and why each was there.</source>
        <translation>一次运行的记录：每次调用、其中的块，以及每个块为何在其中。</translation>
    </message>
    <message>
        <source>The recording is being saved again, and no call was lost.</source>
        <translation>录制内容已恢复保存，没有丢失任何调用。</translation>
    </message>
    <message>
        <source>The reply took from it</source>
        <translation>回复从中取用了</translation>
    </message>
    <message>
        <source>The reply was cut off at the limit of %1 output tokens.</source>
        <translation>回复达到 %1 token 的输出上限，被截断。</translation>
    </message>
    <message>
        <source>The repo map</source>
        <translation>仓库地图</translation>
    </message>
    <message>
        <source>The repository has no commits yet.</source>
        <translation>仓库还没有任何提交。</translation>
    </message>
    <message>
        <source>The repository that the tasks are about.</source>
        <translation>这些任务所针对的仓库。</translation>
    </message>
    <message>
        <source>The request cannot be read: %1.</source>
        <translation>无法读取请求：%1。</translation>
    </message>
    <message>
        <source>The request does not fit the window of "%1"</source>
        <translation>请求超出了“%1”的窗口</translation>
    </message>
    <message>
        <source>The request only grew at its end.</source>
        <translation>请求只在末尾有追加。</translation>
    </message>
    <message>
        <source>The requests had no cache marks, so they got one after the system prompt and one at the end.</source>
        <translation>这些请求没有缓存标记，因此在系统提示词之后和末尾各补了一个。</translation>
    </message>
    <message>
        <source>The result below is from before a change. %1</source>
        <translation>下方是修改之前的结果。%1</translation>
    </message>
    <message>
        <source>The result below is partial.</source>
        <translation>下方的结果不完整。</translation>
    </message>
    <message>
        <source>The result will appear here.</source>
        <translation>结果将显示在这里。</translation>
    </message>
    <message>
        <source>The rule, or the choice of the model or of you, that put it in the window or took it out.</source>
        <translation>使它进入或移出窗口的规则，或是模型或你的选择。</translation>
    </message>
    <message>
        <source>The rules for what is preloaded, which tools are offered, and what leaves when the window fills.</source>
        <translation>一套规则，决定预加载什么、提供哪些工具、窗口满时移出什么。</translation>
    </message>
    <message>
        <source>The run ended before call %1, so it never switched to %2.</source>
        <translation>运行在调用 %1 之前就结束了，因此没有切换到 %2。</translation>
    </message>
    <message>
        <source>The run gave no answer.</source>
        <translation>此运行没有给出答案。</translation>
    </message>
    <message numerus="yes">
        <source>The run has no call “%1”. It made %Ln call(s).</source>
        <translation><numerusform>此运行没有调用“%1”。它共有 %Ln 次调用。</numerusform></translation>
    </message>
    <message>
        <source>The run has not ended.</source>
        <translation>运行尚未结束。</translation>
    </message>
    <message>
        <source>The run stops if the model has not answered by then.</source>
        <translation>届时模型若仍未给出答案，运行即停止。</translation>
    </message>
    <message>
        <source>The run that the row is about. A click opens its trace.</source>
        <translation>此行对应的运行。点击可打开其轨迹。</translation>
    </message>
    <message>
        <source>The run to replay. Its replies and results stay as they were.</source>
        <translation>要重放的运行。它的回复和结果保持原样。</translation>
    </message>
    <message>
        <source>The run will go on in the folder that the trace names, with the model that is now chosen. New calls are added to the same file. Nothing is sent until you press Run.</source>
        <translation>将在轨迹记录的文件夹中，用当前所选的模型继续运行。新的调用追加到同一文件。点击“运行”之前不会发送任何内容。</translation>
    </message>
    <message>
        <source>The run “%1” failed. %2</source>
        <translation>运行“%1”失败。%2</translation>
    </message>
    <message>
        <source>The run's own file could not be brought up to date, so all of it was saved to %1.</source>
        <translation>无法更新本次运行原来的文件，因此已把整个运行保存到 %1。</translation>
    </message>
    <message>
        <source>The run's profile has no price.</source>
        <translation>此运行的模型档案没有价格。</translation>
    </message>
    <message>
        <source>The runs</source>
        <translation>各次运行</translation>
    </message>
    <message>
        <source>The runs are from folders of different names. Files are matched by their path within.</source>
        <translation>这些运行来自名称不同的文件夹，文件按相对路径匹配。</translation>
    </message>
    <message>
        <source>The runs compared</source>
        <translation>参与对比的运行</translation>
    </message>
    <message>
        <source>The runs differ in model or profile, and each is counted and priced under its own.</source>
        <translation>各次运行的模型或档案不同，分别按各自的档案计数和计价。</translation>
    </message>
    <message>
        <source>The runs had different tasks.</source>
        <translation>各次运行的任务不同。</translation>
    </message>
    <message>
        <source>The runs that the sessions repeat, each alone</source>
        <translation>会话所重复的各次运行（单独运行时）</translation>
    </message>
    <message>
        <source>The runs use different models, and those share no cache.</source>
        <translation>各次运行使用的模型不同，而不同模型不共用缓存。</translation>
    </message>
    <message>
        <source>The same actions would have cost %1 in place of %2, %3 less.</source>
        <translation>同样的操作，成本将从 %2 变为 %1，减少 %3。</translation>
    </message>
    <message>
        <source>The same actions would have cost %1 in place of %2, %3 more.</source>
        <translation>同样的操作，成本将从 %2 变为 %1，增加 %3。</translation>
    </message>
    <message>
        <source>The same calls with all their input fresh. It can be lower: a write that is never read is a loss.</source>
        <translation>同样的调用在输入全不缓存时的成本。它可能更低：写入后从未读取就是亏损。</translation>
    </message>
    <message>
        <source>The same content was admitted twice</source>
        <translation>相同的内容被准入了两次</translation>
    </message>
    <message>
        <source>The same figure for the same task under %1, from an offline run made for comparison.</source>
        <translation>同一任务在 %1 策略下的同一数字，来自专为对比而做的离线运行。</translation>
    </message>
    <message>
        <source>The same for NEW.</source>
        <translation>同上，用于 NEW。</translation>
    </message>
    <message>
        <source>The same for the baseline.</source>
        <translation>同上，用于基线。</translation>
    </message>
    <message numerus="yes">
        <source>The saved JSON has %Ln more warning(s).</source>
        <translation><numerusform>保存的 JSON 中还有 %Ln 条警告。</numerusform></translation>
    </message>
    <message>
        <source>The script has no reply left for %1.</source>
        <translation>脚本中已没有可给 %1 的回复。</translation>
    </message>
    <message>
        <source>The script has no reply left; it had %1.</source>
        <translation>脚本的 %1 条回复已用完。</translation>
    </message>
    <message>
        <source>The selected block's text. Double-click a path or a hit to open that file; browsing admits nothing.</source>
        <translation>所选块的文本。双击路径或匹配项可打开对应文件；浏览不会准入任何内容。</translation>
    </message>
    <message>
        <source>The selected call's whole request</source>
        <translation>所选调用的完整请求</translation>
    </message>
    <message>
        <source>The server %1 needs a command.</source>
        <translation>服务器 %1 需要命令。</translation>
    </message>
    <message>
        <source>The server did not report its cache, so the hit rate is unknown.</source>
        <translation>服务器未上报缓存情况，命中率未知。</translation>
    </message>
    <message>
        <source>The server does not report its cache</source>
        <translation>服务器不上报缓存情况</translation>
    </message>
    <message>
        <source>The server does not say how many tokens %1 can take, and it has no profile. Budgets and tool limits are scaled to the size that you give. Models and Endpoints can keep it.</source>
        <translation>服务器未说明 %1 能容纳多少 token，它也没有模型档案。预算和工具限额将按你填写的大小缩放。可在“模型与端点”中保存此值。</translation>
    </message>
    <message>
        <source>The server needs a name.</source>
        <translation>服务器需要名称。</translation>
    </message>
    <message>
        <source>The session was resumed.</source>
        <translation>会话已续跑。</translation>
    </message>
    <message>
        <source>The session's id, retries, compactions and warnings.</source>
        <translation>会话的 ID、重试、压缩和警告。</translation>
    </message>
    <message>
        <source>The sessions that match the filter, of all that were found.</source>
        <translation>符合筛选条件的会话数，以及找到的总数。</translation>
    </message>
    <message>
        <source>The share of a session's first request that other sessions had left in the cache.</source>
        <translation>会话的首个请求中，已由其他会话留在缓存里的比例。</translation>
    </message>
    <message>
        <source>The share of files added, edited or deleted since the index was updated.</source>
        <translation>索引更新之后新增、修改或删除的文件比例。</translation>
    </message>
    <message>
        <source>The share of files in tools' results that have since changed or gone.</source>
        <translation>工具结果涉及的文件中，此后被修改或删除的比例。</translation>
    </message>
    <message>
        <source>The share of files that the preload lacks, or shows as they no longer are.</source>
        <translation>预加载中缺失或已与现状不符的文件比例。</translation>
    </message>
    <message>
        <source>The share of processed input that was read from the cache.</source>
        <translation>处理的输入中从缓存读取的比例。</translation>
    </message>
    <message>
        <source>The share of replies that held the hidden fact.</source>
        <translation>包含所藏事实的回复比例。</translation>
    </message>
    <message>
        <source>The share of tasks whose answer has a right file among the first %1 that it names.</source>
        <translation>答案提到的前 %1 个文件中有正确文件的任务比例。</translation>
    </message>
    <message>
        <source>The share of the files that change between two calls (default %1).</source>
        <translation>两次调用之间改动的文件比例（默认为 %1）。</translation>
    </message>
    <message>
        <source>The share of the files that it relies on which have changed, come or gone since.</source>
        <translation>它依赖的文件中，此后被修改、新增或删除的比例。</translation>
    </message>
    <message>
        <source>The simulated clock waits equally long for every first byte, whatever the size of the request.</source>
        <translation>无论请求多大，模拟时钟的首字节等待时间都相同。</translation>
    </message>
    <message>
        <source>The size %1 was left out: %2 files must be kept.</source>
        <translation>已略去规模 %1：必须保留的文件就有 %2 个。</translation>
    </message>
    <message>
        <source>The skills, tools, subagent types and policies that the model can be given</source>
        <translation>可提供给模型的技能、工具、子 Agent 类型和规范</translation>
    </message>
    <message>
        <source>The source was replaced by evidence cards. No model wrote them: sentences were copied by how well they match the task, with the exceptions that follow them.</source>
        <translation>来源已替换为证据卡。证据卡不是模型写的，而是按与任务的匹配程度摘录的句子，连同其后的例外说明。</translation>
    </message>
    <message>
        <source>The spending cap stopped the experiment: %1 of %2 is spent, and with the longest reply allowed the next call could cost %3. Raise the cap, or allow less output.</source>
        <translation>实验因支出上限而停止：上限 %2，已花费 %1，下一次调用在回复最长时可能花费 %3。请提高上限，或减少允许的输出。</translation>
    </message>
    <message>
        <source>The start of a request that equals an earlier one, byte for byte. Only this can be read from the cache.</source>
        <translation>请求开头与先前某个请求逐字节相同的部分。只有这部分能从缓存读取。</translation>
    </message>
    <message>
        <source>The step before (Page Up)</source>
        <translation>上一步（Page Up）</translation>
    </message>
    <message>
        <source>The steps' minutes add up to %1.</source>
        <translation>各步骤的分钟数合计为 %1。</translation>
    </message>
    <message>
        <source>The strategy that costs least in larger workspaces.</source>
        <translation>工作区较大时成本最低的策略。</translation>
    </message>
    <message>
        <source>The strategy that costs least in smaller workspaces.</source>
        <translation>工作区较小时成本最低的策略。</translation>
    </message>
    <message>
        <source>The structure, the figures, the times and well-known names of tools and models remain.</source>
        <translation>保留结构、数字、时间，以及常见的工具名和模型名。</translation>
    </message>
    <message>
        <source>The subagent was cancelled.</source>
        <translation>子 Agent 已取消。</translation>
    </message>
    <message>
        <source>The subagent's calls will be drawn here, beside its parent's.</source>
        <translation>子 Agent 的调用会画在这里，与父 Agent 的并列。</translation>
    </message>
    <message>
        <source>The subagent's report, with its sources</source>
        <translation>子 Agent 的报告及其出处</translation>
    </message>
    <message>
        <source>The successful calls of all agents.</source>
        <translation>所有 Agent 成功的调用数。</translation>
    </message>
    <message>
        <source>The system keychain cannot be used (%1).</source>
        <translation>无法使用系统钥匙串（%1）。</translation>
    </message>
    <message>
        <source>The system keychain did not answer; it may be locked.</source>
        <translation>系统钥匙串没有响应，可能已锁定。</translation>
    </message>
    <message>
        <source>The system prompt cannot be empty.</source>
        <translation>系统提示词不能为空。</translation>
    </message>
    <message>
        <source>The system prompt: what the application tells the model before anything else.</source>
        <translation>系统提示词：应用最先告诉模型的内容。</translation>
    </message>
    <message>
        <source>The task changed, so this is a new run. The unfinished one is saved.</source>
        <translation>任务已更改，因此开始了新的运行。未完成的运行已保存。</translation>
    </message>
    <message>
        <source>The task is asked again until the main agent has made this many calls.</source>
        <translation>反复提出该任务，直到主 Agent 的调用达到此次数。</translation>
    </message>
    <message>
        <source>The task is empty. Say what to look for.</source>
        <translation>任务为空。请说明要找什么。</translation>
    </message>
    <message>
        <source>The task's id in the task file. A click opens its trace.</source>
        <translation>任务在任务文件中的 ID。点击可打开其轨迹。</translation>
    </message>
    <message>
        <source>The task, or a follow-up.</source>
        <translation>任务或追问。</translation>
    </message>
    <message>
        <source>The task, the answer, the bookmarks and the steps taken, as Markdown.</source>
        <translation>任务、答案、书签和所走的步骤，导出为 Markdown。</translation>
    </message>
    <message>
        <source>The team's day</source>
        <translation>团队全天</translation>
    </message>
    <message>
        <source>The teams' sizes. The default is 1,10,100,1000.</source>
        <translation>团队规模。默认为 1,10,100,1000。</translation>
    </message>
    <message>
        <source>The text from the first byte that differs.</source>
        <translation>从第一个不同字节起的文本。</translation>
    </message>
    <message>
        <source>The text is left out of this export.</source>
        <translation>此次导出不含文本。</translation>
    </message>
    <message>
        <source>The text that was replaced.</source>
        <translation>被替换的文本。</translation>
    </message>
    <message>
        <source>The text was saved whole, outside the window. Nothing is lost, but the model has to ask for it, and that takes a call.</source>
        <translation>文本已完整保存在窗口之外。内容没有丢失，但模型要主动索取，这需要一次调用。</translation>
    </message>
    <message>
        <source>The tokenizer, window, cache rules and prices that the figures follow.</source>
        <translation>各项数字所依据的分词器、窗口、缓存规则和价格。</translation>
    </message>
    <message>
        <source>The tokens at stake, summed over all calls.</source>
        <translation>涉及的 token 数，按所有调用累计。</translation>
    </message>
    <message>
        <source>The tokens of results kept before old ones are offloaded.</source>
        <translation>结果最多保留多少 token，超出后卸载旧结果。</translation>
    </message>
    <message>
        <source>The tokens of text. The default is 500,2k,8k,32k, as far as they fit.</source>
        <translation>文本的 token 数。默认为 500,2k,8k,32k，以放得下为限。</translation>
    </message>
    <message>
        <source>The tokens that it takes once it is in the window.</source>
        <translation>它进入窗口后占用的 token 数。</translation>
    </message>
    <message>
        <source>The tokens up to the first byte that differs.</source>
        <translation>第一个不同字节之前的 token 数。</translation>
    </message>
    <message>
        <source>The tool has not run yet. Its result will stand here.</source>
        <translation>工具尚未运行，其结果将出现在这里。</translation>
    </message>
    <message numerus="yes">
        <source>The tools of %Ln MCP server(s) are not shown here until tested.</source>
        <translation><numerusform>有 %Ln 个 MCP 服务器的工具要在测试后才会显示。</numerusform></translation>
    </message>
    <message>
        <source>The trace %1 is damaged (%2). The file was not changed.</source>
        <translation>轨迹 %1 已损坏（%2）。文件未被改动。</translation>
    </message>
    <message>
        <source>The trace does not hold the report's text.</source>
        <translation>轨迹中没有报告的文本。</translation>
    </message>
    <message>
        <source>The trace does not hold the text that this replaced.</source>
        <translation>轨迹中没有被它替换的文本。</translation>
    </message>
    <message>
        <source>The trace does not hold these lines. Resume it to read the workspace.</source>
        <translation>轨迹中没有这些行。续跑后可读取工作区。</translation>
    </message>
    <message>
        <source>The trace had</source>
        <translation>轨迹原用</translation>
    </message>
    <message numerus="yes">
        <source>The trace has %Ln call(s).</source>
        <translation><numerusform>轨迹中有 %Ln 次调用。</numerusform></translation>
    </message>
    <message>
        <source>The trace has no call that succeeded, so there is nothing to replay.</source>
        <translation>轨迹中没有成功的调用，无从重放。</translation>
    </message>
    <message>
        <source>The trace has no times between calls, so nothing expires.</source>
        <translation>轨迹中没有调用间隔的记录，因此缓存不会过期。</translation>
    </message>
    <message>
        <source>The trace has only its size.</source>
        <translation>轨迹中只有它的大小。</translation>
    </message>
    <message>
        <source>The trace holds no report.</source>
        <translation>轨迹中没有报告。</translation>
    </message>
    <message>
        <source>The trace holds no text of this call's reply. Other calls may have theirs.</source>
        <translation>轨迹中没有此调用的回复文本。其他调用可能有。</translation>
    </message>
    <message>
        <source>The trace in the window</source>
        <translation>主窗口中的轨迹</translation>
    </message>
    <message>
        <source>The trace is being saved again, and nothing was lost.</source>
        <translation>轨迹已恢复保存，没有丢失任何内容。</translation>
    </message>
    <message>
        <source>The trace is empty: it has no successful call.</source>
        <translation>轨迹为空：没有成功的调用。</translation>
    </message>
    <message>
        <source>The trace, which is saved after each call.</source>
        <translation>轨迹文件，每次调用后保存。</translation>
    </message>
    <message>
        <source>The traces are in %1</source>
        <translation>轨迹位于 %1</translation>
    </message>
    <message>
        <source>The trade, against keeping everything in the window:</source>
        <translation>与全部保留在窗口中相比的得失：</translation>
    </message>
    <message>
        <source>The translation “%1” is missing.</source>
        <translation>缺少“%1”的译文。</translation>
    </message>
    <message>
        <source>The turn was interrupted.</source>
        <translation>本轮被中断。</translation>
    </message>
    <message>
        <source>The two requests side by side, with the cause, its price and a remedy</source>
        <translation>并排显示两个请求，并给出原因、代价和对策</translation>
    </message>
    <message>
        <source>The unit in which a model reads and is billed: a word, or a part of one.</source>
        <translation>模型阅读和计费的单位：一个词，或词的一部分。</translation>
    </message>
    <message>
        <source>The upstream %1 broke off its answer.</source>
        <translation>上游 %1 中断了响应。</translation>
    </message>
    <message>
        <source>The upstream %1 cannot be reached: %2.</source>
        <translation>无法连接上游 %1：%2。</translation>
    </message>
    <message>
        <source>The upstream %1 closed the connection without answering.</source>
        <translation>上游 %1 未作响应就关闭了连接。</translation>
    </message>
    <message>
        <source>The upstream cannot hold a name or password. The harness sends its own credentials.</source>
        <translation>上游地址不能含用户名或密码。框架会发送自己的凭据。</translation>
    </message>
    <message>
        <source>The upstream is the proxy itself. Name the provider's address.</source>
        <translation>上游就是代理自身。请填写服务商的地址。</translation>
    </message>
    <message>
        <source>The upstream must be an address that starts with https:// or http://.</source>
        <translation>上游必须是以 https:// 或 http:// 开头的地址。</translation>
    </message>
    <message>
        <source>The upstream's answer is not valid HTTP: %1.</source>
        <translation>上游的响应不是有效的 HTTP：%1。</translation>
    </message>
    <message>
        <source>The usual upstream takes an API key, and not a ChatGPT login.</source>
        <translation>默认的上游只接受 API 密钥，不接受 ChatGPT 登录。</translation>
    </message>
    <message>
        <source>The wait for the main agent's first reply to begin. An offline model's is simulated.</source>
        <translation>主 Agent 的首条回复开始前的等待时间。离线模型的为模拟值。</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>整个文件</translation>
    </message>
    <message>
        <source>The whole of this trace. The steps between the two add up to their difference.</source>
        <translation>此轨迹的总额。两者之间的各项相加，即为两者之差。</translation>
    </message>
    <message>
        <source>The whole recording was saved to %1 instead.</source>
        <translation>完整的录制内容已改存到 %1。</translation>
    </message>
    <message>
        <source>The whole request</source>
        <translation>完整请求</translation>
    </message>
    <message>
        <source>The window by kind</source>
        <translation>窗口构成</translation>
    </message>
    <message>
        <source>The window has room for %1 tokens of text.</source>
        <translation>窗口能容纳 %1 token 的文本。</translation>
    </message>
    <message>
        <source>The window is the same as in the call before.</source>
        <translation>窗口与上次调用相同。</translation>
    </message>
    <message>
        <source>The window is too small: what cannot be left out or offloaded needs %1 tokens, and a window of %2 with %3 reserved for output does not hold that. Use a larger window or a shorter task.</source>
        <translation>窗口太小：无法省略或卸载的内容需要 %1 token，而窗口为 %2，其中 %3 预留给输出，放不下。请使用更大的窗口或更短的任务。</translation>
    </message>
    <message>
        <source>The window of %1 is unknown: it has no profile, and the server does not say.</source>
        <translation>%1 的窗口大小未知：它没有模型档案，服务器也未说明。</translation>
    </message>
    <message>
        <source>The window shrank by %1 tokens with no compaction</source>
        <translation>未经压缩，窗口却缩小了 %1 token</translation>
    </message>
    <message>
        <source>The window's size in tokens, in place of the profile's.</source>
        <translation>窗口大小（token），取代模型档案中的值。</translation>
    </message>
    <message>
        <source>The workspace cannot give %1 tokens of text, so the test ends there.</source>
        <translation>工作区凑不出 %1 token 的文本，测试到此为止。</translation>
    </message>
    <message>
        <source>The workspace has changed since the trace was written: %1 edited, %2 added, %3 removed. Earlier results show the files as they were.</source>
        <translation>轨迹写入后工作区有变化：编辑 %1 个，新增 %2 个，删除 %3 个。先前的结果显示的是文件当时的内容。</translation>
    </message>
    <message>
        <source>The workspace has no files to ask about.</source>
        <translation>工作区中没有可供提问的文件。</translation>
    </message>
    <message>
        <source>The workspace is not in a git repository.</source>
        <translation>工作区不在 git 仓库中。</translation>
    </message>
    <message>
        <source>The workspace names this command as “%1”. It would run in the workspace's folder with all your rights. If the command changes, you are asked again.</source>
        <translation>工作区指定了这条命令，名为“%1”。它将以你的全部权限在工作区文件夹中运行。命令若有变化，会再次询问你。</translation>
    </message>
    <message>
        <source>Their definitions take %1 tokens: %2.</source>
        <translation>它们的定义占 %1 token：%2。</translation>
    </message>
    <message>
        <source>Their intervals overlap.</source>
        <translation>两者的置信区间有重叠。</translation>
    </message>
    <message>
        <source>Then list the best chunks with their scores, and the nearest misses.</source>
        <translation>随后列出最匹配的片段及得分，以及差一点入选的候选。</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln in all.</source>
        <translation><numerusform>共 %Ln 处。</numerusform></translation>
    </message>
    <message>
        <source>There are more problems; only the first are listed.</source>
        <translation>还有更多问题，这里只列出最前面的。</translation>
    </message>
    <message>
        <source>There are no notes for %1.</source>
        <translation>%1 没有笔记。</translation>
    </message>
    <message>
        <source>There is already a server named %1.</source>
        <translation>已有名为 %1 的服务器。</translation>
    </message>
    <message>
        <source>There is no demo named %1. The demos are: %2.</source>
        <translation>没有名为 %1 的演示项目。现有：%2。</translation>
    </message>
    <message>
        <source>There is no display, so the window cannot open. Here is the demo comparison instead.
</source>
        <translation>没有图形显示环境，无法打开界面。改为输出演示项目的对比。
</translation>
    </message>
    <message>
        <source>There is no display, so the window cannot open. Here is the report instead.</source>
        <translation>没有图形显示环境，无法打开界面。改为输出报告。</translation>
    </message>
    <message>
        <source>There is no display, so the window cannot open. Use: workset run DIR --task TEXT</source>
        <translation>没有图形显示环境，无法打开界面。请使用：workset run DIR --task TEXT</translation>
    </message>
    <message>
        <source>There is no edit to undo.</source>
        <translation>没有可撤销的编辑。</translation>
    </message>
    <message>
        <source>There is no key for %1. Set the environment variable %2, or store a key in the settings.</source>
        <translation>没有 %1 的密钥。请设置环境变量 %2，或在设置中存储密钥。</translation>
    </message>
    <message>
        <source>There is no key for %1. Set the environment variable %2. %3</source>
        <translation>没有 %1 的密钥。请设置环境变量 %2。%3</translation>
    </message>
    <message>
        <source>There is no note named %1.</source>
        <translation>没有名为 %1 的笔记。</translation>
    </message>
    <message>
        <source>There is no other screen.</source>
        <translation>没有其他屏幕。</translation>
    </message>
    <message>
        <source>There is no result. Press Run to try again.</source>
        <translation>没有结果。点击“运行”重试。</translation>
    </message>
    <message>
        <source>There is no rule “%1”. --fail-on takes “any”, or: %2.</source>
        <translation>没有规则“%1”。--fail-on 接受“any”或：%2。</translation>
    </message>
    <message>
        <source>There is no run to change. Open a folder, or resume the trace.</source>
        <translation>没有可修改的运行。请打开文件夹，或续跑轨迹。</translation>
    </message>
    <message>
        <source>There is no sandbox, because %1. It would run with your rights: it could read and change any of your files, and use the network.</source>
        <translation>没有沙箱，原因：%1。命令将以你的权限运行：它可以读取和修改你的任何文件，也可以访问网络。</translation>
    </message>
    <message>
        <source>There is no table “%1”. There are: %2.</source>
        <translation>没有表“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>There is no terminal to ask on. Add --yes to agree.</source>
        <translation>没有可供询问的终端。如同意，请加上 --yes。</translation>
    </message>
    <message>
        <source>There is no text to add.</source>
        <translation>没有可添加的文本。</translation>
    </message>
    <message>
        <source>There is no text.</source>
        <translation>没有文本。</translation>
    </message>
    <message>
        <source>There is no volatile line %1: the trace has %2.</source>
        <translation>没有第 %1 个易变行：轨迹中只有 %2 个。</translation>
    </message>
    <message>
        <source>There is no “%1” inside the lesson's own folder, and a lesson may read nothing else.</source>
        <translation>课程自己的文件夹中没有“%1”，而课程不能读取其他位置。</translation>
    </message>
    <message>
        <source>There is nothing to run. Open a folder, or resume the trace.</source>
        <translation>没有可运行的内容。请打开文件夹，或续跑轨迹。</translation>
    </message>
    <message>
        <source>These lines move only Anthropic's and OpenAI's models.</source>
        <translation>这些命令只对 Anthropic 和 OpenAI 的模型生效。</translation>
    </message>
    <message numerus="yes">
        <source>These runs cover only %Ln task(s), so what they all use may be chance.</source>
        <translation><numerusform>这些运行只涉及 %Ln 个任务，它们用到相同的内容可能只是巧合。</numerusform></translation>
    </message>
    <message>
        <source>They part at “%1”, in %2.</source>
        <translation>两者在 %2 的“%1”处出现分歧。</translation>
    </message>
    <message>
        <source>This build has no grammar for %1, so their definitions are missing. Build again with packaging/quickstart, which downloads the grammars.</source>
        <translation>此构建缺少 %1 的语法，因此没有其中的定义。请用 packaging/quickstart 重新构建，它会下载语法。</translation>
    </message>
    <message>
        <source>This call no longer sends it.</source>
        <translation>此调用不再发送它。</translation>
    </message>
    <message>
        <source>This experiment needs a task. Type one in the main window.</source>
        <translation>此实验需要任务。请在主窗口中输入。</translation>
    </message>
    <message>
        <source>This experiment runs in a workspace. Open a folder or a demo in the main window.</source>
        <translation>此实验需要工作区。请在主窗口中打开文件夹或演示项目。</translation>
    </message>
    <message>
        <source>This has no scored run. It should be what workset recall --json prints.</source>
        <translation>其中没有已评分的运行。它应当是 workset recall --json 的输出。</translation>
    </message>
    <message>
        <source>This has not been written yet. An extra call will write it first, so its size is an estimate.</source>
        <translation>此内容尚未生成，会先由一次额外调用写出，因此大小为估算值。</translation>
    </message>
    <message>
        <source>This is a recording of another harness, so it cannot be resumed.</source>
        <translation>这是其他框架的录制，无法续跑。</translation>
    </message>
    <message>
        <source>This is a replay, not a run: the model's actions are those of the original. Changed: %1.</source>
        <translation>这是重放，不是运行：模型的操作沿用原轨迹。改动：%1。</translation>
    </message>
    <message>
        <source>This is a saved trace. Resume it to toggle, edit, fork or ask a follow-up.</source>
        <translation>这是已保存的轨迹。续跑后才能切换策略、编辑、分叉或追问。</translation>
    </message>
    <message>
        <source>This is its agent's first call, so there is nothing to compare.</source>
        <translation>这是该 Agent 的首次调用，没有可对比的请求。</translation>
    </message>
    <message>
        <source>This is nested too deeply, or repeats too much.</source>
        <translation>此处嵌套太深或重复太多。</translation>
    </message>
    <message>
        <source>This is not YAML (%1). Indent with spaces. Put text that has a colon, starts with a sign or stands inside { } in quotes.</source>
        <translation>这不是有效的 YAML（%1）。请用空格缩进。含冒号、以符号开头或位于 { } 内的文本要加引号。</translation>
    </message>
    <message>
        <source>This is not in the main agent's next request.</source>
        <translation>此内容不在主 Agent 的下一个请求中。</translation>
    </message>
    <message>
        <source>This is not translated. The title has “en” and “zh”, so every text needs both.</source>
        <translation>此处未翻译。标题有“en”和“zh”，因此每段文本都要有这两种语言。</translation>
    </message>
    <message>
        <source>This is the median over the tasks.</source>
        <translation>此值为各任务的中位数。</translation>
    </message>
    <message>
        <source>This line ends the lesson, and more follows. Remove it, or split the file.</source>
        <translation>课程到这一行就结束了，但后面还有内容。请删掉这一行，或把文件拆开。</translation>
    </message>
    <message>
        <source>This line has a tab, a special space or a wide colon. YAML needs plain ones.</source>
        <translation>此行含有制表符、特殊空格或全角冒号。YAML 只接受半角的空格和冒号。</translation>
    </message>
    <message>
        <source>This needs a real model. The offline explorer matches words wherever they stand, so it has no attention to dilute.</source>
        <translation>此实验需要真实模型。离线探索器只匹配词语，与位置无关，不存在注意力被稀释的问题。</translation>
    </message>
    <message>
        <source>This page draws a Workset trace with JavaScript. Save it and open it in a browser.</source>
        <translation>此页面用 JavaScript 绘制 Workset 轨迹。请保存后用浏览器打开。</translation>
    </message>
    <message>
        <source>This profile has no cache</source>
        <translation>此模型档案没有缓存</translation>
    </message>
    <message>
        <source>This recording shows no text that the harness offloaded, cut or summarised.</source>
        <translation>此录制中没有被框架卸载、截断或摘要的文本。</translation>
    </message>
    <message>
        <source>This request</source>
        <translation>本次请求</translation>
    </message>
    <message>
        <source>This request and the one before, on one scale</source>
        <translation>同一比例下的本次请求与上一个请求</translation>
    </message>
    <message>
        <source>This result has no chart to save.</source>
        <translation>此结果没有可保存的图表。</translation>
    </message>
    <message>
        <source>This run has</source>
        <translation>本方内容</translation>
    </message>
    <message>
        <source>This run started from the notes of an earlier run, so it may have skipped work. With --no-notes, a run starts afresh.</source>
        <translation>本次运行沿用了以往运行的笔记，可能跳过了部分工作。加上 --no-notes 即可从头开始。</translation>
    </message>
    <message>
        <source>This run started from the notes of an earlier run, so it may skip work. Clear them to start afresh.</source>
        <translation>本次运行沿用了以往运行的笔记，可能跳过部分工作。清空笔记即可从头开始。</translation>
    </message>
    <message>
        <source>This trace has no subagents. Any that the harness starts are listed here.</source>
        <translation>此轨迹没有子 Agent。框架启动的子 Agent 会列在这里。</translation>
    </message>
    <message>
        <source>This trace names no workspace, so it cannot be resumed.</source>
        <translation>此轨迹未记录工作区，无法续跑。</translation>
    </message>
    <message numerus="yes">
        <source>This will leave your machine for %1. Later calls add whatever the model reads from the %Ln allowed file(s).</source>
        <translation><numerusform>这些内容将离开本机，发往 %1。模型从 %Ln 个允许访问的文件中读到的内容，也会随后续调用发出。</numerusform></translation>
    </message>
    <message>
        <source>This window</source>
        <translation>当前窗口</translation>
    </message>
    <message>
        <source>This workspace names the MCP server “%1”. Start it? It would run in the workspace's folder with all your rights.</source>
        <translation>此工作区指定了 MCP 服务器“%1”。要启动吗？它将以你的全部权限在工作区文件夹中运行。</translation>
    </message>
    <message>
        <source>Those of Claude Code, Codex, Gemini CLI, OpenCode and Cline.</source>
        <translation>来自 Claude Code、Codex、Gemini CLI、OpenCode 和 Cline。</translation>
    </message>
    <message>
        <source>Tick this once you have checked the claim against its source. The model sees the mark.</source>
        <translation>对照来源核实论断后再勾选。模型能看到此标记。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Timeline of the agents' calls</source>
        <translation>各 Agent 调用的时间线</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>To line</source>
        <translation>结束行</translation>
    </message>
    <message>
        <source>To set a price, add a profile: see “workset profiles --help”.</source>
        <translation>要设置价格，请添加模型档案：参见“workset profiles --help”。</translation>
    </message>
    <message>
        <source>Toggle Eager and &amp;JIT</source>
        <translation>切换全量预填充/即时检索(&amp;J)</translation>
    </message>
    <message>
        <source>Toggle eager and JIT</source>
        <translation>切换全量/即时</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Tokens lost, %1</source>
        <translation>损失的 token（%1）</translation>
    </message>
    <message>
        <source>Tokens of text</source>
        <translation>文本 token 数</translation>
    </message>
    <message>
        <source>Tokens processed</source>
        <translation>token 处理量</translation>
    </message>
    <message>
        <source>Tokens saved</source>
        <translation>节省的 token</translation>
    </message>
    <message>
        <source>Tokens that had been cached but could not be read after a break. The extra cost is their price beyond that of a read.</source>
        <translation>已缓存、但失效后无法读取的 token。额外成本是它们的价格超出缓存读取的部分。</translation>
    </message>
    <message>
        <source>Tokens, for a model with no price</source>
        <translation>token 数（模型无价格时）</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Tool definitions</source>
        <translation>工具定义</translation>
    </message>
    <message>
        <source>Tool results</source>
        <translation>工具结果</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tools and workspace rules</source>
        <translation>工具和工作区规则</translation>
    </message>
    <message>
        <source>Tools changed</source>
        <translation>工具变化</translation>
    </message>
    <message>
        <source>Tools changed: they come first, so nothing after them matches</source>
        <translation>工具变化：工具排在最前，其后的内容全部无法匹配</translation>
    </message>
    <message>
        <source>Tools read files as they now are, but learn of new ones only at a refresh. The index also catches up with edits whenever it is searched, which costs no cache.</source>
        <translation>工具读到的总是文件的现状，但刷新后才知道有新文件。索引每次被搜索时也会同步编辑，这不影响缓存。</translation>
    </message>
    <message>
        <source>Tools reordered: the same tools, in another order</source>
        <translation>工具重排：工具相同，顺序不同</translation>
    </message>
    <message>
        <source>Tools: %1</source>
        <translation>工具：%1</translation>
    </message>
    <message>
        <source>Total cost of a day</source>
        <translation>全天总成本</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Trace or log</source>
        <translation>轨迹或日志</translation>
    </message>
    <message>
        <source>Trace · %1 · %2</source>
        <translation>轨迹 · %1 · %2</translation>
    </message>
    <message>
        <source>Trace: %1</source>
        <translation>轨迹：%1</translation>
    </message>
    <message>
        <source>Traces and experiments</source>
        <translation>轨迹与实验</translation>
    </message>
    <message>
        <source>Traces and logs (*.workset *.jsonl *.json *.har *.db)</source>
        <translation>轨迹和日志 (*.workset *.jsonl *.json *.har *.db)</translation>
    </message>
    <message>
        <source>Traces and logs (*.workset *.jsonl *.json *.har)</source>
        <translation>轨迹和日志 (*.workset *.jsonl *.json *.har)</translation>
    </message>
    <message>
        <source>Traces or logs</source>
        <translation>轨迹或日志</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验次数</translation>
    </message>
    <message>
        <source>Truncated</source>
        <translation>已截断</translation>
    </message>
    <message>
        <source>Try a query, as the model would</source>
        <translation>像模型那样试着查询</translation>
    </message>
    <message>
        <source>Try a question or some words</source>
        <translation>输入问题或关键词试试</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>Try again; if it keeps happening, look at the server's log and any proxy on the way.</source>
        <translation>请重试；如果一再出现，请查看服务器日志和途经的代理。</translation>
    </message>
    <message>
        <source>Try again; if the server is only slow, send it a shorter prompt.</source>
        <translation>请重试；如果服务器只是慢，请缩短提示词。</translation>
    </message>
    <message>
        <source>Trying again in %1 s. Attempt %2 failed: %3</source>
        <translation>%1 秒后重试。第 %2 次尝试失败：%3</translation>
    </message>
    <message>
        <source>Turn aborted</source>
        <translation>本轮已中止</translation>
    </message>
    <message>
        <source>Two or more files</source>
        <translation>至少两个文件</translation>
    </message>
    <message>
        <source>Two or more users' files</source>
        <translation>至少两位用户的文件</translation>
    </message>
    <message>
        <source>Type part of a name, then press Enter</source>
        <translation>输入名称的一部分，然后按 Enter</translation>
    </message>
    <message>
        <source>Type to see in which calls the model could see it.</source>
        <translation>输入文本，查看模型在哪些调用中能看到它。</translation>
    </message>
    <message numerus="yes">
        <source>Unchecked. Sources found for %1 of %Ln sentence(s).</source>
        <translation><numerusform>未核实。%Ln 句中有 %1 句找到了出处。</numerusform></translation>
    </message>
    <message>
        <source>Unchecked. The trace does not hold its calls.</source>
        <translation>未核实。轨迹中没有它的调用。</translation>
    </message>
    <message>
        <source>Unchecked. This is its last reply; the trace does not show it handed back.</source>
        <translation>未核实。这是它的最后一条回复；轨迹未显示它被交回。</translation>
    </message>
    <message>
        <source>Unchecked: %1 was never in any window.</source>
        <translation>未核实：%1 从未进入任何窗口。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>Unknown: the text after cannot be read.</source>
        <translation>未知：无法读取之后的文本。</translation>
    </message>
    <message>
        <source>Unknown: the text before cannot be read.</source>
        <translation>未知：无法读取之前的文本。</translation>
    </message>
    <message>
        <source>Unpin Block</source>
        <translation>取消固定块</translation>
    </message>
    <message>
        <source>Unreadable, over 2 MB or too slow to parse: %1.</source>
        <translation>无法读取、超过 2 MB 或解析太慢：%1。</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>Update, show or search a workspace's index</source>
        <translation>更新、查看或搜索工作区的索引</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>上游</translation>
    </message>
    <message>
        <source>Usage: workset %1</source>
        <translation>用法：workset %1</translation>
    </message>
    <message>
        <source>Use Now</source>
        <translation>立即使用</translation>
    </message>
    <message>
        <source>Use a pointer</source>
        <translation>改用指针</translation>
    </message>
    <message>
        <source>Use this size</source>
        <translation>使用此大小</translation>
    </message>
    <message>
        <source>Used in nearly every run?</source>
        <translation>几乎每次都用到？</translation>
    </message>
    <message>
        <source>User messages</source>
        <translation>用户消息</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Vectors (cosine)</source>
        <translation>向量（余弦）</translation>
    </message>
    <message>
        <source>Vectors are missing. %1</source>
        <translation>缺少向量。%1</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Version %1 of the notes cannot be read. Restore another, or clear them. %2</source>
        <translation>无法读取笔记的版本 %1。请恢复其他版本，或清空笔记。%2</translation>
    </message>
    <message>
        <source>Version %1 · %2</source>
        <translation>版本 %1 · %2</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Volatile lines in the original</source>
        <translation>原轨迹中的易变行</translation>
    </message>
    <message>
        <source>Wait a while and try again.</source>
        <translation>请稍等片刻再试。</translation>
    </message>
    <message>
        <source>Wait for the subagent's report.</source>
        <translation>请等待子 Agent 的报告。</translation>
    </message>
    <message>
        <source>Waiting for your answer.</source>
        <translation>等待你的答复。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Warning: the trace holds a likely secret. Add --mask or --no-text to keep it out of an export.</source>
        <translation>警告：轨迹中含有疑似机密。加上 --mask 或 --no-text 可避免将其导出。</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>原为</translation>
    </message>
    <message>
        <source>Watch an agent hunt a bug in a small web shop, call by call. Then flip Eager / JIT to see what changes. No key or network is needed.</source>
        <translation>看 Agent 一次次调用，排查小型网上商店里的 bug。再切换“全量预填充 / 即时检索”看看变化。无需密钥和网络。</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>WebSockets are not recorded. Use HTTP.</source>
        <translation>不录制 WebSocket，请使用 HTTP。</translation>
    </message>
    <message>
        <source>What Open Line in Editor runs.</source>
        <translation>“在编辑器中打开此行”所执行的命令。</translation>
    </message>
    <message>
        <source>What Save writes.</source>
        <translation>保存时写入的内容。</translation>
    </message>
    <message>
        <source>What a call is worth besides its tokens (default 0).</source>
        <translation>除 token 之外，一次调用值多少钱（默认为 0）。</translation>
    </message>
    <message>
        <source>What a change in the share read from the cache accounts for.</source>
        <translation>缓存读取占比变化造成的差额。</translation>
    </message>
    <message>
        <source>What a figure rests on</source>
        <translation>数字的依据</translation>
    </message>
    <message>
        <source>What a retrieval weighed, with scores, and what missed the cut</source>
        <translation>检索时考虑过的候选及得分，含未入选的</translation>
    </message>
    <message>
        <source>What a tool gave back, such as paths, search hits or lines of a file.</source>
        <translation>工具返回的内容，如路径、搜索结果或文件中的行。</translation>
    </message>
    <message>
        <source>What an agent was given to see</source>
        <translation>Agent 看到了什么</translation>
    </message>
    <message>
        <source>What each engineer's environment block tells.</source>
        <translation>每位工程师的环境块包含哪些信息。</translation>
    </message>
    <message>
        <source>What each first request shares with the closest other</source>
        <translation>各首个请求与最接近者的共同部分</translation>
    </message>
    <message>
        <source>What each subagent read, against what it handed back</source>
        <translation>各子 Agent 读取了多少，又交回了多少</translation>
    </message>
    <message>
        <source>What happened to the block since this agent's previous call.</source>
        <translation>自此 Agent 上次调用以来，此块发生的变化。</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设推演</translation>
    </message>
    <message>
        <source>What is always loaded is in every call. What is on demand is only listed, until the model asks for it.</source>
        <translation>始终加载的条目每次调用都会发送；按需加载的只列在目录中，等模型请求时才加载。</translation>
    </message>
    <message>
        <source>What is logged only grew at its end.</source>
        <translation>日志记录的部分只在末尾有追加。</translation>
    </message>
    <message>
        <source>What longer or shorter replies account for.</source>
        <translation>回复变长或变短造成的差额。</translation>
    </message>
    <message>
        <source>What more or less of this kind of block in each call accounts for.</source>
        <translation>每次调用中这类块增减造成的差额。</translation>
    </message>
    <message>
        <source>What other prices for the same tokens account for.</source>
        <translation>同样的 token 因价格不同造成的差额。</translation>
    </message>
    <message>
        <source>What other sessions had left in the cache is held fixed too.</source>
        <translation>其他会话留在缓存中的内容也保持不变。</translation>
    </message>
    <message>
        <source>What runs have noted about this workspace, for later runs to start from. A line is stale once a file that it names has changed.</source>
        <translation>以往运行为此工作区记下的内容，供后续运行接着用。某行提到的文件一旦变化，该行即为过时。</translation>
    </message>
    <message>
        <source>What should the agent find? Type a question or paste a bug report.</source>
        <translation>要让 Agent 找什么？输入问题或粘贴 bug 报告。</translation>
    </message>
    <message>
        <source>What summaries and cards dropped is unknown: the texts cannot be read.</source>
        <translation>无法得知摘要和证据卡丢失了什么：文本无法读取。</translation>
    </message>
    <message>
        <source>What the agent is asked. Enter starts the run.</source>
        <translation>交给 Agent 的任务。按 Enter 开始运行。</translation>
    </message>
    <message>
        <source>What the change in the number of calls alone accounts for.</source>
        <translation>仅由调用次数变化造成的差额。</translation>
    </message>
    <message>
        <source>What the engineers' sessions repeat. Runs use the main window's strategy.</source>
        <translation>工程师的会话所重复的内容。运行时使用主窗口的策略。</translation>
    </message>
    <message>
        <source>What the first request holds</source>
        <translation>首个请求的内容</translation>
    </message>
    <message>
        <source>What the model answered.</source>
        <translation>模型给出的答案。</translation>
    </message>
    <message>
        <source>What the model can see</source>
        <translation>模型能看到什么</translation>
    </message>
    <message>
        <source>What the model gets in its place, and why.</source>
        <translation>模型得到的替代内容及原因。</translation>
    </message>
    <message>
        <source>What the model is given, what that costs, and what it says.</source>
        <translation>模型得到了什么、花了多少、说了什么。</translation>
    </message>
    <message>
        <source>What the model said in an earlier call, sent back to it as history.</source>
        <translation>模型在先前调用中说过的话，作为历史再发给它。</translation>
    </message>
    <message>
        <source>What the model said in the selected call. Click a citation to open the file.</source>
        <translation>模型在所选调用中说的话。点击引用可打开文件。</translation>
    </message>
    <message>
        <source>What the model would get, by BM25</source>
        <translation>模型会得到的结果（按 BM25）</translation>
    </message>
    <message>
        <source>What the model writes, its reasoning included.</source>
        <translation>模型写出的内容，含推理。</translation>
    </message>
    <message>
        <source>What the original reply took from a block that the replay has offloaded.</source>
        <translation>原回复用到、但所在的块在重放中已被卸载的内容。</translation>
    </message>
    <message>
        <source>What the provider said that the original call read from its cache.</source>
        <translation>服务商上报的原调用缓存读取量。</translation>
    </message>
    <message>
        <source>What the row's token figures rest on: reported, counted or estimated.</source>
        <translation>此行 token 数字的依据：上报、计数或估算。</translation>
    </message>
    <message>
        <source>What the runs preload and read will leave this machine for %1.</source>
        <translation>各次运行预加载和读取的内容将离开本机，发往 %1。</translation>
    </message>
    <message>
        <source>What the runs preload, and whatever the model reads, will leave your machine for %1.</source>
        <translation>各次运行预加载的内容和模型读取的内容都将离开本机，发往 %1。</translation>
    </message>
    <message>
        <source>What the strategy is called, and what the model is told first.</source>
        <translation>策略叫什么，以及最先告诉模型什么。</translation>
    </message>
    <message>
        <source>What this saved is unknown</source>
        <translation>节省量未知</translation>
    </message>
    <message>
        <source>What those tokens cost, at the profile's prices.</source>
        <translation>这些 token 按模型档案的价格算出的成本。</translation>
    </message>
    <message>
        <source>What to check:</source>
        <translation>请检查：</translation>
    </message>
    <message>
        <source>What to find out. The demos have a default.</source>
        <translation>要查明的问题。演示项目有默认任务。</translation>
    </message>
    <message>
        <source>What waiting for one more call is worth to you, besides its tokens.</source>
        <translation>除 token 之外，多等一次调用对你来说值多少钱。</translation>
    </message>
    <message>
        <source>What was to leave the window could not be saved, so it stays in the window. %1</source>
        <translation>要移出窗口的内容无法保存，因此仍留在窗口中。%1</translation>
    </message>
    <message>
        <source>What wastes tokens or is a risk, the dearest first. Select a finding to see its evidence.</source>
        <translation>浪费 token 或存在风险之处，代价高的在前。选择一条诊断可查看证据。</translation>
    </message>
    <message>
        <source>What would the same actions have cost under other terms?</source>
        <translation>同样的操作，换一种条件成本会是多少？</translation>
    </message>
    <message>
        <source>When could the model see this text? Blocks that hold it stand out on the context map.</source>
        <translation>模型何时能看到这段文本？含有它的块会在上下文图中突出显示。</translation>
    </message>
    <message>
        <source>When the results in the window add up to more tokens than this, the oldest leave a pointer behind.</source>
        <translation>窗口中的结果合计超过此 token 数时，最旧的结果会被卸载，只留下指针。</translation>
    </message>
    <message>
        <source>Where Workset listens for the harness, on this machine only.</source>
        <translation>Workset 监听框架请求的地址，仅限本机。</translation>
    </message>
    <message>
        <source>Where cache marks go: none, or some of %1.</source>
        <translation>缓存标记的位置：none，或 %1 中的若干项。</translation>
    </message>
    <message>
        <source>Where in the request the personal lines go. Nothing after them can be shared.</source>
        <translation>个人信息行在请求中的位置。它们之后的内容都无法共享。</translation>
    </message>
    <message>
        <source>Where that block sits: some of %1.</source>
        <translation>该块的位置：%1 中的若干项。</translation>
    </message>
    <message>
        <source>Where the answer names the first file that the real fix changed. A dash is a miss.</source>
        <translation>真实修复改动的文件在答案中最早排第几位。短横线表示未找到。</translation>
    </message>
    <message>
        <source>Where the fact lies, in percent. The default is 0,25,50,75,100.</source>
        <translation>事实所在的位置，以百分数计。默认为 0,25,50,75,100。</translation>
    </message>
    <message>
        <source>Where the fact stood: 0% is the start of the text, and 100% its end.</source>
        <translation>事实所在的位置：0% 是文本开头，100% 是末尾。</translation>
    </message>
    <message>
        <source>Where the model is served, as that provider's SDK takes it.</source>
        <translation>模型的服务地址，写法与该服务商的 SDK 相同。</translation>
    </message>
    <message>
        <source>Where the strategy's knowledge of the files comes from: a preload, results or an index.</source>
        <translation>策略从哪里了解文件：预加载、工具结果或索引。</translation>
    </message>
    <message>
        <source>Where the two first requests begin to differ.</source>
        <translation>两个首个请求从哪里开始不同。</translation>
    </message>
    <message>
        <source>Where they sit</source>
        <translation>所在位置</translation>
    </message>
    <message>
        <source>Where this request (+) first differs from the one before (−). Nothing after that can be reused.</source>
        <translation>本次请求（+）与上一个请求（−）的第一处差异。其后的内容都无法复用。</translation>
    </message>
    <message>
        <source>Whether its text stayed the same. A preload that changes breaks the cache.</source>
        <translation>它的文本是否保持不变。预加载内容一变，缓存就会失效。</translation>
    </message>
    <message>
        <source>Whether the model read, cited or named it in at least 80% of the runs.</source>
        <translation>模型是否在至少 80% 的运行中读取、引用或提到了它。</translation>
    </message>
    <message>
        <source>Whether the row's cache figures were reported by the provider or simulated.</source>
        <translation>此行的缓存数字是服务商上报的，还是模拟的。</translation>
    </message>
    <message>
        <source>Which personal lines each session adds, and where they sit.</source>
        <translation>每个会话加入哪些个人信息行，放在什么位置。</translation>
    </message>
    <message>
        <source>While recording:</source>
        <translation>录制期间：</translation>
    </message>
    <message>
        <source>Whose rules the simulated cache follows.</source>
        <translation>模拟缓存遵循哪家的规则。</translation>
    </message>
    <message>
        <source>Why Did It &amp;Get Dearer?</source>
        <translation>为什么变贵了(&amp;G)？</translation>
    </message>
    <message>
        <source>Why Did It Get Dearer?</source>
        <translation>为什么变贵了？</translation>
    </message>
    <message>
        <source>Why a harness's cache missed, and what fills its window.</source>
        <translation>框架的缓存为何未命中，窗口被什么占满。</translation>
    </message>
    <message>
        <source>Why it is here</source>
        <translation>为何在此</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Window %1, %2</source>
        <translation>窗口 %1（%2）</translation>
    </message>
    <message>
        <source>Window by kind and over time</source>
        <translation>窗口的构成与变化</translation>
    </message>
    <message>
        <source>Window limit</source>
        <translation>窗口上限</translation>
    </message>
    <message>
        <source>Window size</source>
        <translation>窗口大小</translation>
    </message>
    <message>
        <source>Window usage</source>
        <translation>窗口用量</translation>
    </message>
    <message>
        <source>Window, in tokens</source>
        <translation>窗口（token）</translation>
    </message>
    <message>
        <source>Window: %1 tokens, %2</source>
        <translation>窗口：%1 token（%2）</translation>
    </message>
    <message>
        <source>With --json, list each call's blocks.</source>
        <translation>与 --json 同用时，列出每次调用的块。</translation>
    </message>
    <message numerus="yes">
        <source>With --json, the report has %Ln more.</source>
        <translation><numerusform>另有 %Ln 条，加上 --json 可查看。</numerusform></translation>
    </message>
    <message>
        <source>With --resume, make call N anew on a new branch.</source>
        <translation>与 --resume 同用：在新分支上重新发起调用 N。</translation>
    </message>
    <message>
        <source>With Bedrock or Vertex it ignores this address.</source>
        <translation>使用 Bedrock 或 Vertex 时，它会忽略此地址。</translation>
    </message>
    <message>
        <source>With an OpenAI-compatible endpoint, the index also ranks by meaning. You are asked before a workspace goes to one that is not on this machine. Leave the URL empty to rank by words alone.</source>
        <translation>配置兼容 OpenAI 的端点后，索引还会按语义排序。把工作区发往本机以外的端点之前，会先征求你的同意。URL 留空则只按关键词排序。</translation>
    </message>
    <message>
        <source>With another base URL, Claude Code loads every tool up front, which can add tens of thousands of tokens. ENABLE_TOOL_SEARCH keeps them deferred.</source>
        <translation>改用其他基础 URL 后，Claude Code 会一开始就加载所有工具，可能多出数万 token。ENABLE_TOOL_SEARCH 可让它们保持延迟加载。</translation>
    </message>
    <message>
        <source>With clear: delete the earlier versions too.</source>
        <translation>与 clear 同用：同时删除旧版本。</translation>
    </message>
    <message>
        <source>With nothing added, a session costs %1 in a team of %2</source>
        <translation>不添加内容时，%2 人团队的单个会话成本为 %1</translation>
    </message>
    <message>
        <source>With round trips</source>
        <translation>含往返代价</translation>
    </message>
    <message>
        <source>With this provider it sends no cache marks.</source>
        <translation>使用此服务商时，它不发送缓存标记。</translation>
    </message>
    <message>
        <source>Withdraw approval</source>
        <translation>撤回批准</translation>
    </message>
    <message>
        <source>Within its one run</source>
        <translation>是：仅有一次运行</translation>
    </message>
    <message>
        <source>Without times, expiry cannot be ruled out.</source>
        <translation>没有时间记录，无法排除过期。</translation>
    </message>
    <message>
        <source>Words and vectors (rank fusion)</source>
        <translation>词法加向量（排名融合）</translation>
    </message>
    <message>
        <source>Worked out indirectly, as from another model's vocabulary or from a list of prices, so it may be off.</source>
        <translation>间接推算得出，如借用其他模型的词表或依据价目表，因此可能有偏差。</translation>
    </message>
    <message>
        <source>Working set</source>
        <translation>工作集</translation>
    </message>
    <message>
        <source>Working set · call %1</source>
        <translation>工作集 · 调用 %1</translation>
    </message>
    <message>
        <source>Workset counted this. Tokens are counted with the model's own vocabulary.</source>
        <translation>此数字由 Workset 计数得出。token 按模型自己的词表计数。</translation>
    </message>
    <message>
        <source>Workset needs ripgrep, and found no program named rg. Install the package "ripgrep".</source>
        <translation>Workset 需要 ripgrep，但没有找到名为 rg 的程序。请安装“ripgrep”软件包。</translation>
    </message>
    <message>
        <source>Workset passes a harness's model calls on unchanged, and shows them as they happen. Keys and cookies are never saved.</source>
        <translation>Workset 原样转发框架的模型调用，并实时显示。密钥和 Cookie 绝不保存。</translation>
    </message>
    <message>
        <source>Workset proxy: %1</source>
        <translation>Workset 代理：%1</translation>
    </message>
    <message>
        <source>Workset put a summary in place of the earlier calls. No model wrote it: sentences were copied by how well they match the task.</source>
        <translation>Workset 用摘要替换了先前的调用。摘要不是模型写的，而是按与任务的匹配程度摘录的句子。</translation>
    </message>
    <message>
        <source>Workset shows what an LLM agent is given to see, and why.

Usage: workset [PATH]     Open the window on a folder, a trace, a log or a demo
       workset COMMAND    See workset COMMAND --help

%1</source>
        <translation>Workset 展示 LLM Agent 看到了什么，以及为什么。

用法：workset [PATH]     在图形界面中打开文件夹、轨迹、日志或演示项目
      workset COMMAND    参见 workset COMMAND --help

%1</translation>
    </message>
    <message>
        <source>Workset traces (*.workset)</source>
        <translation>Workset 轨迹 (*.workset)</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message numerus="yes">
        <source>Workspace: %1, %Ln file(s).</source>
        <translation><numerusform>工作区：%1，%Ln 个文件。</numerusform></translation>
    </message>
    <message>
        <source>Workspaces and logs are only read. Nothing leaves this machine unless you choose an endpoint.</source>
        <translation>工作区和日志只读不写。除非你选择了端点，任何内容都不会离开本机。</translation>
    </message>
    <message>
        <source>Write JSON with its keys in a fixed order.</source>
        <translation>输出 JSON 时固定键的顺序。</translation>
    </message>
    <message>
        <source>Write a progress file…</source>
        <translation>编写进度文件…</translation>
    </message>
    <message>
        <source>Write your answer after “answer”, with the place as path:line.</source>
        <translation>请在“answer”后写出答案，位置写成“路径:行号”。</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Written to it</source>
        <translation>缓存写入</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>有误</translation>
    </message>
    <message>
        <source>Wrong, at the end</source>
        <translation>有误（最终）</translation>
    </message>
    <message>
        <source>Wrong, mean</source>
        <translation>有误（平均）</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Yes: %1 of %2</source>
        <translation>是：%1 / %2</translation>
    </message>
    <message>
        <source>You are in the seat of %1. Your answer will be its report.</source>
        <translation>你已接管 %1，你的答案就是它的报告。</translation>
    </message>
    <message>
        <source>You are the model. A command's price shows here before you admit it.</source>
        <translation>现在你就是模型。准入之前，这里会先显示命令的开销。</translation>
    </message>
    <message>
        <source>You can also drop a folder, a log, a trace or a lesson on this window.</source>
        <translation>也可以把文件夹、日志、轨迹或课程拖到此窗口中。</translation>
    </message>
    <message>
        <source>You cleared the notes</source>
        <translation>你清空了笔记</translation>
    </message>
    <message>
        <source>You deleted %1</source>
        <translation>你删除了 %1</translation>
    </message>
    <message>
        <source>You have no permission to read the folder %1.</source>
        <translation>你没有读取文件夹 %1 的权限。</translation>
    </message>
    <message>
        <source>You predicted it.</source>
        <translation>你预测对了。</translation>
    </message>
    <message>
        <source>You renamed %1</source>
        <translation>你重命名了 %1</translation>
    </message>
    <message>
        <source>You restored version %1</source>
        <translation>你恢复了版本 %1</translation>
    </message>
    <message>
        <source>You took its text out of the window.</source>
        <translation>你把它的文本移出了窗口。</translation>
    </message>
    <message>
        <source>You wrote %1</source>
        <translation>你写入了 %1</translation>
    </message>
    <message>
        <source>Your bookmarks, and a log or stack trace whose frames open the files. The model sees none of it unless you add the log.</source>
        <translation>你的书签，以及日志或堆栈，点击栈帧即可打开文件。除非你把日志加入窗口，否则模型看不到这些。</translation>
    </message>
    <message>
        <source>Your changes have not been saved or used.</source>
        <translation>你的修改尚未保存或使用。</translation>
    </message>
    <message>
        <source>Your edit</source>
        <translation>你的编辑</translation>
    </message>
    <message>
        <source>Your include and exclude patterns leave no file to read in %1 (skipped: %2).</source>
        <translation>按你的包含和排除模式，%1 中没有可读的文件（已跳过：%2）。</translation>
    </message>
    <message>
        <source>Your tool call</source>
        <translation>你的工具调用</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>[Only the start is shown.]</source>
        <translation>[仅显示开头部分。]</translation>
    </message>
    <message>
        <source>[text left out]</source>
        <translation>[文本已略去]</translation>
    </message>
    <message>
        <source>a %2-call-old result of %1 tokens</source>
        <translation>%2 次调用之前的结果，%1 token</translation>
    </message>
    <message>
        <source>a [ is never closed</source>
        <translation>有未闭合的 [</translation>
    </message>
    <message>
        <source>a folder on its path is a symbolic link</source>
        <translation>其路径上有文件夹是符号链接</translation>
    </message>
    <message>
        <source>a heuristic, not an LLM</source>
        <translation>启发式，并非 LLM</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>方括号括起的列表</translation>
    </message>
    <message>
        <source>a message without an id, skipped</source>
        <translation>消息缺少 ID，已跳过</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a preview, not sent yet</source>
        <translation>预览，尚未发送</translation>
    </message>
    <message>
        <source>a record without a type, skipped</source>
        <translation>记录缺少类型，已跳过</translation>
    </message>
    <message>
        <source>a record without its message, skipped</source>
        <translation>记录缺少消息，已跳过</translation>
    </message>
    <message>
        <source>a record without its payload, skipped</source>
        <translation>记录缺少 payload，已跳过</translation>
    </message>
    <message>
        <source>a request was skipped: %1</source>
        <translation>已跳过一个请求：%1</translation>
    </message>
    <message>
        <source>a rule that always applies</source>
        <translation>始终适用的规则</translation>
    </message>
    <message>
        <source>a script is a list of one or more replies, in square brackets</source>
        <translation>脚本应是方括号括起的列表，至少含一条回复</translation>
    </message>
    <message>
        <source>a valid reference</source>
        <translation>有效的引用</translation>
    </message>
    <message>
        <source>a volatile line, moved here from %1</source>
        <translation>易变行，从 %1 移到此处</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a { is never closed</source>
        <translation>有未闭合的 {</translation>
    </message>
    <message>
        <source>about %1 for %2</source>
        <translation>%2，约 %1</translation>
    </message>
    <message>
        <source>about %1 for the input; up to %2 with the longest reply (estimated)</source>
        <translation>输入约 %1；回复最长时可达 %2（估算）</translation>
    </message>
    <message>
        <source>abstract</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>added by the harness</source>
        <translation>由框架添加</translation>
    </message>
    <message>
        <source>admitted</source>
        <translation>已准入</translation>
    </message>
    <message>
        <source>admitted the fewest tokens</source>
        <translation>准入量最少</translation>
    </message>
    <message>
        <source>advisor</source>
        <translation>顾问</translation>
    </message>
    <message numerus="yes">
        <source>after %Ln call(s)</source>
        <translation><numerusform>%Ln 次调用后</numerusform></translation>
    </message>
    <message>
        <source>after call %1</source>
        <translation>调用 %1 之后</translation>
    </message>
    <message>
        <source>after message</source>
        <translation>消息之后</translation>
    </message>
    <message>
        <source>against call %1 · %2</source>
        <translation>对比调用 %1 · %2</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>历史之前</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>all depths</source>
        <translation>所有深度</translation>
    </message>
    <message>
        <source>all files that fit are preloaded, in path order</source>
        <translation>放得下的文件全部预加载，按路径排序</translation>
    </message>
    <message>
        <source>all files that fit are preloaded, smallest first</source>
        <translation>放得下的文件全部预加载，小文件优先</translation>
    </message>
    <message>
        <source>all sizes</source>
        <translation>所有长度</translation>
    </message>
    <message>
        <source>all that %1 handed back</source>
        <translation>%1 交回的全部内容</translation>
    </message>
    <message>
        <source>already loaded</source>
        <translation>已加载</translation>
    </message>
    <message>
        <source>always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>always loaded</source>
        <translation>始终加载</translation>
    </message>
    <message>
        <source>always sent</source>
        <translation>始终发送</translation>
    </message>
    <message>
        <source>an environment variable whose key may go to this URL</source>
        <translation>环境变量名，其中的密钥可发往此 URL</translation>
    </message>
    <message>
        <source>an environment variable's name, if a key is needed</source>
        <translation>如需密钥，填写环境变量名</translation>
    </message>
    <message>
        <source>an event of the stream is %1</source>
        <translation>流中的某个事件是%1</translation>
    </message>
    <message>
        <source>an event of the stream is larger than %1</source>
        <translation>流中有一个事件超过 %1</translation>
    </message>
    <message>
        <source>an instruction file outside the workspace, which you allowed</source>
        <translation>工作区之外的指令文件，已经你允许</translation>
    </message>
    <message>
        <source>an instruction file that the harness loaded</source>
        <translation>框架加载的指令文件</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>花括号括起的对象</translation>
    </message>
    <message>
        <source>an unnamed model</source>
        <translation>未命名的模型</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation><numerusform>另有 %Ln 项</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more, which --json lists</source>
        <translation><numerusform>另有 %Ln 个，可用 --json 列出</numerusform></translation>
    </message>
    <message>
        <source>another Workset is writing to it</source>
        <translation>另一个 Workset 正在写入它</translation>
    </message>
    <message>
        <source>another file has taken its place, and was left alone</source>
        <translation>该位置已换成另一个文件，那个文件未作改动</translation>
    </message>
    <message>
        <source>another program has changed it, so it was left alone</source>
        <translation>另一个程序改动了它，因此未作改动</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>answer TEXT</source>
        <translation>answer 答案</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>已回答</translation>
    </message>
    <message>
        <source>applies to %1, which was read in call %2</source>
        <translation>适用于调用 %2 中读取的 %1</translation>
    </message>
    <message>
        <source>as input</source>
        <translation>同输入</translation>
    </message>
    <message>
        <source>ask the server</source>
        <translation>询问服务器</translation>
    </message>
    <message>
        <source>asked for at call %1 · what it clears cannot be seen</source>
        <translation>于调用 %1 请求 · 无法得知清除了什么</translation>
    </message>
    <message>
        <source>assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>at %1, simulated</source>
        <translation>%1 时（模拟）</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at least %1, %2</source>
        <translation>至少 %1（%2）</translation>
    </message>
    <message>
        <source>at the prompt</source>
        <translation>已回到提示符</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>became a summary</source>
        <translation>变成摘要</translation>
    </message>
    <message>
        <source>became cards</source>
        <translation>变成证据卡</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>boundaries from a stand-in vocabulary</source>
        <translation>边界按替代词表划分</translation>
    </message>
    <message>
        <source>branch %1</source>
        <translation>分支 %1</translation>
    </message>
    <message>
        <source>break</source>
        <translation>失效</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>bubblewrap does not work here: %1</source>
        <translation>bubblewrap 在此无法使用：%1</translation>
    </message>
    <message>
        <source>bubblewrap is not installed</source>
        <translation>未安装 bubblewrap</translation>
    </message>
    <message>
        <source>by /name</source>
        <translation>通过 /name</translation>
    </message>
    <message>
        <source>by @name</source>
        <translation>通过 @name</translation>
    </message>
    <message>
        <source>by call</source>
        <translation>按调用</translation>
    </message>
    <message>
        <source>by path</source>
        <translation>按路径</translation>
    </message>
    <message>
        <source>by share</source>
        <translation>按比例</translation>
    </message>
    <message>
        <source>cache break</source>
        <translation>缓存失效</translation>
    </message>
    <message>
        <source>cache lifetime %1</source>
        <translation>缓存有效期 %1</translation>
    </message>
    <message>
        <source>cache mark at %1</source>
        <translation>缓存标记位于 %1</translation>
    </message>
    <message>
        <source>cache marks after %1</source>
        <translation>缓存标记设在 %1 之后</translation>
    </message>
    <message>
        <source>cache rewritten</source>
        <translation>缓存重写</translation>
    </message>
    <message>
        <source>cache use not reported</source>
        <translation>未上报缓存用量</translation>
    </message>
    <message>
        <source>cache.marks: providers allow at most four</source>
        <translation>cache.marks：服务商最多允许四个</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>call %1</source>
        <translation>调用 %1</translation>
    </message>
    <message>
        <source>calls %1 to %2 are saved in full and listed here; the request needed %3 tokens, over %4</source>
        <translation>调用 %1 至 %2 已完整保存并在此列出；请求需要 %3 token，超过 %4</translation>
    </message>
    <message>
        <source>calls %1 to %2 as they stood before they were compacted</source>
        <translation>调用 %1 至 %2 压缩前的原貌</translation>
    </message>
    <message>
        <source>calls %1-%2</source>
        <translation>调用 %1-%2</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>证据卡</translation>
    </message>
    <message>
        <source>cards for %1</source>
        <translation>证据卡：%1</translation>
    </message>
    <message>
        <source>catalogue</source>
        <translation>能力目录</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>已核实</translation>
    </message>
    <message>
        <source>cited in the answer</source>
        <translation>被答案引用</translation>
    </message>
    <message>
        <source>compaction</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>cost the least</source>
        <translation>成本最低</translation>
    </message>
    <message>
        <source>cost_cap</source>
        <translation>达到支出上限</translation>
    </message>
    <message>
        <source>counted</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>counted with %1</source>
        <translation>按 %1 计数</translation>
    </message>
    <message>
        <source>date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>describes %1 entries that can be loaded</source>
        <translation>介绍 %1 个可加载的条目</translation>
    </message>
    <message>
        <source>differs in block %1, at offset %2</source>
        <translation>差异位于块 %1，偏移 %2</translation>
    </message>
    <message>
        <source>directory</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>each answer names the same file first</source>
        <translation>各答案首先指出的是同一个文件</translation>
    </message>
    <message>
        <source>each call</source>
        <translation>每次调用</translation>
    </message>
    <message>
        <source>each message</source>
        <translation>每条消息</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>end of the read, %1</source>
        <translation>读取终点（%1）</translation>
    </message>
    <message>
        <source>entered at call %1</source>
        <translation>于调用 %1 进入</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>条目 %1</translation>
    </message>
    <message>
        <source>env: expected an object in braces</source>
        <translation>env：应为花括号括起的对象</translation>
    </message>
    <message>
        <source>environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>evidence cards</source>
        <translation>证据卡</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>退出码 %1</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>应为 %1，实为 %2</translation>
    </message>
    <message>
        <source>expected NAME=DOLLARS for a million tokens, with a NAME of %1; found “%2”</source>
        <translation>应为 NAME=DOLLARS（每百万 token 的美元价格），NAME 为 %1 之一；实为“%2”</translation>
    </message>
    <message>
        <source>expected a lifetime from 1s to 720h, such as 90s, 5m or 1h, found “%1”</source>
        <translation>应为 1s 到 720h 之间的有效期（如 90s、5m 或 1h），实为“%1”</translation>
    </message>
    <message>
        <source>expected a number of tokens, such as 4000 or 4k, found “%1”</source>
        <translation>应为 token 数（如 4000 或 4k），实为“%1”</translation>
    </message>
    <message>
        <source>expected none or some of %1, found “%2”</source>
        <translation>应为 none 或 %1 中的若干项，实为“%2”</translation>
    </message>
    <message>
        <source>explorer (the default: an offline heuristic, not an LLM), script:FILE, anthropic:NAME, openai:NAME, chat:NAME or gemini:NAME.</source>
        <translation>explorer（默认：离线启发式算法，不是 LLM）、script:FILE、anthropic:NAME、openai:NAME、chat:NAME 或 gemini:NAME。</translation>
    </message>
    <message>
        <source>extends: expected one of %1, found “%2”</source>
        <translation>extends：应为 %1 之一，实为“%2”</translation>
    </message>
    <message>
        <source>extends: there is no profile named “%1”</source>
        <translation>extends：没有名为“%1”的模型档案</translation>
    </message>
    <message>
        <source>extractive cards for %1</source>
        <translation>抽取式证据卡：%1</translation>
    </message>
    <message>
        <source>extractive evidence cards, made without a model, for a source of %1 tokens</source>
        <translation>%1 token 来源的抽取式证据卡，未使用模型</translation>
    </message>
    <message>
        <source>extractive summary of %1</source>
        <translation>抽取式摘要：%1</translation>
    </message>
    <message>
        <source>extractive summary of calls %1 to %2, made without a model; the request needed %3 tokens, over %4</source>
        <translation>调用 %1 至 %2 的抽取式摘要，未使用模型；请求需要 %3 token，超过 %4</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>file  %1</source>
        <translation>文件  %1</translation>
    </message>
    <message>
        <source>file edited</source>
        <translation>文件已改</translation>
    </message>
    <message>
        <source>file list</source>
        <translation>文件清单</translation>
    </message>
    <message>
        <source>file system</source>
        <translation>文件系统</translation>
    </message>
    <message>
        <source>files left out because they could not be read: %1</source>
        <translation>因无法读取而未纳入的文件：%1</translation>
    </message>
    <message>
        <source>files left out: %1 of %2. They do not fit in the %3 tokens free for preloading</source>
        <translation>%2 个文件中有 %1 个未纳入：可用于预加载的 %3 token 放不下</translation>
    </message>
    <message>
        <source>files, %1</source>
        <translation>文件，%1</translation>
    </message>
    <message>
        <source>first byte %1</source>
        <translation>首字节 %1</translation>
    </message>
    <message>
        <source>first found</source>
        <translation>最先找到的文件名</translation>
    </message>
    <message>
        <source>first in folder</source>
        <translation>每个文件夹取一个</translation>
    </message>
    <message>
        <source>first lacks content</source>
        <translation>首次缺失内容</translation>
    </message>
    <message>
        <source>folder of owner+name</source>
        <translation>存放 owner+name 的文件夹</translation>
    </message>
    <message>
        <source>for the system keychain; never written to a file</source>
        <translation>存入系统钥匙串，绝不写入文件</translation>
    </message>
    <message>
        <source>free: only tokens count</source>
        <translation>免费：只计 token</translation>
    </message>
    <message>
        <source>from its log</source>
        <translation>来自其日志</translation>
    </message>
    <message>
        <source>full width: %1 tokens</source>
        <translation>全宽：%1 token</translation>
    </message>
    <message>
        <source>grep "two words" src -i context=2
read src/app.ts:40
read src/app.ts:10-30
search where tokens expire path=src
tiers path=src level=overview
$ rg -n token | head
$ keys=C-c
answer src/app.ts:40 is the cause

Tab completes a tool or a path. Up and Down bring back earlier commands.</source>
        <translation>grep "two words" src -i context=2
read src/app.ts:40
read src/app.ts:10-30
search where tokens expire path=src
tiers path=src level=overview
$ rg -n token | head
$ keys=C-c
answer 原因在 src/app.ts:40

Tab 补全工具名或路径，上下方向键调出历史命令。</translation>
    </message>
    <message>
        <source>grep PATTERN</source>
        <translation>grep 模式</translation>
    </message>
    <message>
        <source>handed back %1</source>
        <translation>交回 %1</translation>
    </message>
    <message>
        <source>handed over by the parent in call %1</source>
        <translation>父 Agent 在调用 %1 中交办</translation>
    </message>
    <message>
        <source>handed to the subagent by its parent in call %1</source>
        <translation>父 Agent 在调用 %1 中交给子 Agent</translation>
    </message>
    <message>
        <source>id    %1</source>
        <translation>ID    %1</translation>
    </message>
    <message>
        <source>id of</source>
        <translation>ID 指向</translation>
    </message>
    <message>
        <source>if you ask a follow-up</source>
        <translation>如果追问</translation>
    </message>
    <message>
        <source>imported by %1</source>
        <translation>由 %1 导入</translation>
    </message>
    <message>
        <source>imported requests</source>
        <translation>导入的请求</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln call(s)</source>
        <translation><numerusform>%Ln 次调用</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>in call(s) %1</source>
        <translation><numerusform>见于调用 %1</numerusform></translation>
    </message>
    <message>
        <source>in the catalogue, and always loaded</source>
        <translation>在能力目录中，始终加载</translation>
    </message>
    <message>
        <source>in the order made; times are not known</source>
        <translation>按调用顺序排列；时间未知</translation>
    </message>
    <message>
        <source>in use before the compaction, so it came back</source>
        <translation>压缩前正在使用，因此重新放回</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>index of %1</source>
        <translation>索引：%1</translation>
    </message>
    <message>
        <source>input only</source>
        <translation>仅输入</translation>
    </message>
    <message numerus="yes">
        <source>input only for %Ln call(s)</source>
        <translation><numerusform>%Ln 次调用仅计输入</numerusform></translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>it crashed or was killed</source>
        <translation>它已崩溃或被终止</translation>
    </message>
    <message>
        <source>it exists and is not a Workset trace, so it was left alone</source>
        <translation>文件已存在且不是 Workset 轨迹，因此未作改动</translation>
    </message>
    <message>
        <source>it exited with status %1</source>
        <translation>它已退出，状态码为 %1</translation>
    </message>
    <message>
        <source>it gave no answer in %1 s</source>
        <translation>它在 %1 秒内没有响应</translation>
    </message>
    <message>
        <source>it has no "request" of a known API</source>
        <translation>不含已知 API 的 "request"</translation>
    </message>
    <message>
        <source>it has no body</source>
        <translation>没有请求体</translation>
    </message>
    <message>
        <source>it has no main agent</source>
        <translation>没有主 Agent</translation>
    </message>
    <message>
        <source>it has no request, skipped</source>
        <translation>不含请求，已跳过</translation>
    </message>
    <message>
        <source>it has too many alternatives</source>
        <translation>备选项太多</translation>
    </message>
    <message>
        <source>it holds a private key</source>
        <translation>其中含有私钥</translation>
    </message>
    <message>
        <source>it holds no instructions</source>
        <translation>其中没有指令</translation>
    </message>
    <message>
        <source>it holds views or triggers</source>
        <translation>含有视图或触发器</translation>
    </message>
    <message>
        <source>it is a likely secret</source>
        <translation>疑似机密</translation>
    </message>
    <message>
        <source>it is a link to a file that is not Markdown</source>
        <translation>它链接到非 Markdown 文件</translation>
    </message>
    <message>
        <source>it is ignored, or otherwise not among the allowed files</source>
        <translation>它被忽略，或因其他原因不允许访问</translation>
    </message>
    <message>
        <source>it is in neither the repository nor the home folder</source>
        <translation>它既不在仓库中，也不在主目录中</translation>
    </message>
    <message>
        <source>it is larger than %1</source>
        <translation>大小超过 %1</translation>
    </message>
    <message>
        <source>it is missing or has been altered</source>
        <translation>缺失或已被改动</translation>
    </message>
    <message numerus="yes">
        <source>it is more than %Ln import(s) deep</source>
        <translation><numerusform>导入深度超过 %Ln 层</numerusform></translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>不是 JSON 对象</translation>
    </message>
    <message>
        <source>it is not among the workspace's allowed files</source>
        <translation>它不在工作区允许访问的文件之列</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>it is served over HTTP, and only stdio is supported</source>
        <translation>它通过 HTTP 提供服务，而目前只支持 stdio</translation>
    </message>
    <message>
        <source>it leads out of its folder</source>
        <translation>它指向所在文件夹之外</translation>
    </message>
    <message>
        <source>it looks like a counter</source>
        <translation>看起来是计数器</translation>
    </message>
    <message>
        <source>it looks like a timestamp</source>
        <translation>看起来是时间戳</translation>
    </message>
    <message>
        <source>it looks like an id</source>
        <translation>看起来是 ID</translation>
    </message>
    <message>
        <source>it needs the variable %1, which is not set</source>
        <translation>它需要环境变量 %1，但该变量未设置</translation>
    </message>
    <message>
        <source>it refers to something that is not there</source>
        <translation>引用了不存在的内容</translation>
    </message>
    <message>
        <source>it refused: %1</source>
        <translation>它拒绝了请求：%1</translation>
    </message>
    <message>
        <source>it sent a message of over %1 MB</source>
        <translation>它发送了超过 %1 MB 的消息</translation>
    </message>
    <message>
        <source>it speaks the unknown protocol version "%1"</source>
        <translation>它使用未知的协议版本“%1”</translation>
    </message>
    <message>
        <source>it starts when a call is sent</source>
        <translation>发送调用时才会启动</translation>
    </message>
    <message>
        <source>it was moved or removed</source>
        <translation>它已被移动或删除</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>它已被停止</translation>
    </message>
    <message>
        <source>it would take more than a quarter of the window</source>
        <translation>它会占用超过四分之一的窗口</translation>
    </message>
    <message>
        <source>its %1 data is damaged</source>
        <translation>其 %1 数据已损坏</translation>
    </message>
    <message>
        <source>its folder %1 does not exist</source>
        <translation>它的文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在文件夹不存在</translation>
    </message>
    <message>
        <source>its front matter has no description</source>
        <translation>其 front matter 中没有 description</translation>
    </message>
    <message>
        <source>its list of tools does not end</source>
        <translation>它的工具列表没有尽头</translation>
    </message>
    <message>
        <source>its pattern %1 matches %2</source>
        <translation>其模式 %1 与 %2 匹配</translation>
    </message>
    <message>
        <source>its table “meta” has been altered</source>
        <translation>其中的“meta”表已被改动</translation>
    </message>
    <message>
        <source>its token counts cannot be read</source>
        <translation>无法读取其 token 数</translation>
    </message>
    <message>
        <source>last</source>
        <translation>末尾</translation>
    </message>
    <message>
        <source>leaves next</source>
        <translation>即将移出</translation>
    </message>
    <message>
        <source>left</source>
        <translation>已移出</translation>
    </message>
    <message>
        <source>left at call %1</source>
        <translation>于调用 %1 移出</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>未纳入</translation>
    </message>
    <message>
        <source>left out: over %1, or unreadable</source>
        <translation>未纳入：超过 %1 或无法读取</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>词法</translation>
    </message>
    <message>
        <source>lexical fallback</source>
        <translation>回退到词法检索</translation>
    </message>
    <message>
        <source>lexical, vector or both (the default). The last two need an endpoint.</source>
        <translation>lexical、vector 或 both（默认）。后两种需要端点。</translation>
    </message>
    <message>
        <source>limit %1 tokens</source>
        <translation>上限 %1 token</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>line %1: expected “key: value” in the front matter, found “%2”</source>
        <translation>第 %1 行：front matter 中应为“key: value”，实为“%2”</translation>
    </message>
    <message>
        <source>line %1: the front matter that opens here has no closing “---”</source>
        <translation>第 %1 行：从这里开始的 front matter 缺少结尾的“---”</translation>
    </message>
    <message>
        <source>line shown in</source>
        <translation>该行见于</translation>
    </message>
    <message>
        <source>lines %1-%2 of %3</source>
        <translation>第 %1-%2 行，共 %3 行</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>longer than %1, skipped</source>
        <translation>长度超过 %1，已跳过</translation>
    </message>
    <message>
        <source>made the fewest calls</source>
        <translation>调用最少</translation>
    </message>
    <message>
        <source>marks the least in its column.</source>
        <translation>表示该列的最小值。</translation>
    </message>
    <message>
        <source>masked: a %2-call-old result of %1 tokens</source>
        <translation>已遮蔽：%2 次调用之前的结果，%1 token</translation>
    </message>
    <message>
        <source>message %1</source>
        <translation>消息 %1</translation>
    </message>
    <message>
        <source>message row %1</source>
        <translation>message 表第 %1 行</translation>
    </message>
    <message>
        <source>missed the cut</source>
        <translation>未入选</translation>
    </message>
    <message>
        <source>model_error</source>
        <translation>模型出错</translation>
    </message>
    <message>
        <source>name: it must not be empty</source>
        <translation>name：不能为空</translation>
    </message>
    <message>
        <source>name: “%1” is a preset's. Choose another.</source>
        <translation>name：“%1”是预设的名称，请换一个。</translation>
    </message>
    <message>
        <source>named by the workspace's .mcp.json</source>
        <translation>由工作区的 .mcp.json 指定</translation>
    </message>
    <message>
        <source>names the file of</source>
        <translation>文件见于</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>从未回读</translation>
    </message>
    <message>
        <source>never sent</source>
        <translation>从未发送</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一次</translation>
    </message>
    <message>
        <source>next request</source>
        <translation>下一个请求</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>no answer came</source>
        <translation>没有收到响应</translation>
    </message>
    <message>
        <source>no cache lost</source>
        <translation>缓存无损失</translation>
    </message>
    <message>
        <source>no cache marks</source>
        <translation>不设缓存标记</translation>
    </message>
    <message>
        <source>no cause was recorded</source>
        <translation>未记录原因</translation>
    </message>
    <message>
        <source>no colours</source>
        <translation>无高亮</translation>
    </message>
    <message>
        <source>no fact that was found</source>
        <translation>未发现丢失的事实</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>无密钥</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>no longer sent</source>
        <translation>不再发送</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>无价格</translation>
    </message>
    <message>
        <source>no price for %1</source>
        <translation>%1 没有价格</translation>
    </message>
    <message>
        <source>no price in the profile</source>
        <translation>档案中没有价格</translation>
    </message>
    <message>
        <source>no report in the trace</source>
        <translation>轨迹中没有报告</translation>
    </message>
    <message>
        <source>no report yet</source>
        <translation>尚无报告</translation>
    </message>
    <message>
        <source>no skill that you can call has this name</source>
        <translation>你可调用的技能中没有这个名称</translation>
    </message>
    <message>
        <source>no source found</source>
        <translation>未找到出处</translation>
    </message>
    <message>
        <source>no subagent was started: the depth limit is %1</source>
        <translation>未启动子 Agent：深度上限为 %1</translation>
    </message>
    <message>
        <source>no winner, until every run has ended.</source>
        <translation>所有运行结束后才能分出胜负。</translation>
    </message>
    <message>
        <source>no_answer</source>
        <translation>没有答案</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>none named</source>
        <translation>未指出</translation>
    </message>
    <message>
        <source>not JSON, skipped</source>
        <translation>不是 JSON，已跳过</translation>
    </message>
    <message>
        <source>not UTF-8, so the encoding of such lines was guessed</source>
        <translation>不是 UTF-8，此类行的编码是推测的</translation>
    </message>
    <message>
        <source>not a JSON object, skipped</source>
        <translation>不是 JSON 对象，已跳过</translation>
    </message>
    <message>
        <source>not a request of the %1 API: it has no list "%2"</source>
        <translation>不是 %1 API 的请求：缺少列表 "%2"</translation>
    </message>
    <message>
        <source>not approved</source>
        <translation>未批准</translation>
    </message>
    <message>
        <source>not in the log</source>
        <translation>日志未记录</translation>
    </message>
    <message>
        <source>not in this call's window</source>
        <translation>不在此调用的窗口中</translation>
    </message>
    <message>
        <source>not read back</source>
        <translation>未回读</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>未上报</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>not run yet, so its size is unknown</source>
        <translation>尚未运行，大小未知</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>无效的 JSON：%1</translation>
    </message>
    <message>
        <source>not written yet, so its size is an estimate</source>
        <translation>尚未生成，大小为估算值</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>notes from earlier runs on this workspace</source>
        <translation>此工作区以往运行留下的笔记</translation>
    </message>
    <message>
        <source>notes: progress</source>
        <translation>笔记：进度</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>nothing sent yet</source>
        <translation>尚未发送</translation>
    </message>
    <message>
        <source>nothing to change</source>
        <translation>无需改动</translation>
    </message>
    <message>
        <source>o200k_base (the default) or cl100k_base.</source>
        <translation>o200k_base（默认）或 cl100k_base。</translation>
    </message>
    <message numerus="yes">
        <source>of %Ln pointer(s)</source>
        <translation><numerusform>共 %Ln 个指针</numerusform></translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>offered by the harness</source>
        <translation>由框架提供</translation>
    </message>
    <message>
        <source>offered by the strategy</source>
        <translation>由策略提供</translation>
    </message>
    <message>
        <source>offline explorer (a heuristic, not an LLM)</source>
        <translation>离线探索器（启发式算法，不是 LLM）</translation>
    </message>
    <message>
        <source>offline explorer: a heuristic, not an LLM</source>
        <translation>离线探索器：启发式算法，不是 LLM</translation>
    </message>
    <message>
        <source>offload budget %1</source>
        <translation>卸载预算 %1</translation>
    </message>
    <message>
        <source>offloaded</source>
        <translation>已卸载</translation>
    </message>
    <message>
        <source>ok    </source>
        <translation>通过  </translation>
    </message>
    <message>
        <source>old result of %1 tokens; results held %2, over the budget of %3</source>
        <translation>%1 token 的旧结果；结果合计 %2，超出预算 %3</translation>
    </message>
    <message>
        <source>on change</source>
        <translation>变化时</translation>
    </message>
    <message>
        <source>on demand</source>
        <translation>按需</translation>
    </message>
    <message>
        <source>on the side: %1</source>
        <translation>旁路：%1</translation>
    </message>
    <message>
        <source>once</source>
        <translation>仅一次</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>one row a call · blocks in the order sent · width = tokens</source>
        <translation>每行一次调用 · 块按发送顺序排列 · 宽度 = token 数</translation>
    </message>
    <message>
        <source>one row a call · width = tokens, on one scale</source>
        <translation>每行一次调用 · 宽度 = token 数，比例相同</translation>
    </message>
    <message>
        <source>only the first %1 of %2 were read</source>
        <translation>共 %2，只读取了前 %1</translation>
    </message>
    <message>
        <source>only the key order differs</source>
        <translation>只有键的顺序不同</translation>
    </message>
    <message>
        <source>open tabs</source>
        <translation>打开的标签页</translation>
    </message>
    <message>
        <source>output_limit</source>
        <translation>达到输出上限</translation>
    </message>
    <message>
        <source>outside the workspace, only Markdown files are read</source>
        <translation>工作区之外只读取 Markdown 文件</translation>
    </message>
    <message>
        <source>overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>pagerank</source>
        <translation>PageRank</translation>
    </message>
    <message>
        <source>part row %1</source>
        <translation>part 表第 %1 行</translation>
    </message>
    <message>
        <source>path only</source>
        <translation>仅路径</translation>
    </message>
    <message>
        <source>paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>placeholder</source>
        <translation>占位符</translation>
    </message>
    <message>
        <source>platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>pointer</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>pointers</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>policy %1</source>
        <translation>规范 %1</translation>
    </message>
    <message>
        <source>prefix ends</source>
        <translation>前缀终点</translation>
    </message>
    <message>
        <source>preload</source>
        <translation>预加载</translation>
    </message>
    <message>
        <source>preload.%1: expected a path that starts with a name, found “%2”</source>
        <translation>preload.%1：应为以名称开头的路径，实为“%2”</translation>
    </message>
    <message>
        <source>pressure.%1: the model could not follow a pointer unless tools.offered has restore</source>
        <translation>pressure.%1：tools.offered 中必须有 restore，否则模型无法跟随指针</translation>
    </message>
    <message>
        <source>pressure.provider: it needs clear_results_at, compact_at or both</source>
        <translation>pressure.provider：clear_results_at 和 compact_at 至少要有一个</translation>
    </message>
    <message>
        <source>processed the fewest tokens</source>
        <translation>处理量最少</translation>
    </message>
    <message>
        <source>profile %1</source>
        <translation>模型档案 %1</translation>
    </message>
    <message>
        <source>prompt: expected one of %1, found “%2”</source>
        <translation>prompt：应为 %1 之一，实为“%2”</translation>
    </message>
    <message>
        <source>provider's</source>
        <translation>服务商压缩</translation>
    </message>
    <message>
        <source>quoted from</source>
        <translation>引自</translation>
    </message>
    <message>
        <source>ranked %1 of %2 for the task, before the first call</source>
        <translation>首次调用前针对任务检索，在 %2 个中排第 %1</translation>
    </message>
    <message>
        <source>ranked %1 of %2 in the catalogue for your message</source>
        <translation>针对你的消息，在能力目录的 %2 个条目中排第 %1</translation>
    </message>
    <message>
        <source>ranking: %1</source>
        <translation>排序方式：%1</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>read PATH:LINE</source>
        <translation>read 路径:行号</translation>
    </message>
    <message>
        <source>read back at %1</source>
        <translation>回读于调用 %1</translation>
    </message>
    <message>
        <source>read back from %2 in call %1</source>
        <translation>在调用 %1 中从 %2 回读</translation>
    </message>
    <message>
        <source>read from cache: %1</source>
        <translation>缓存读取：%1</translation>
    </message>
    <message>
        <source>reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>记录 %1</translation>
    </message>
    <message>
        <source>recorded by the proxy</source>
        <translation>由代理录制</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>repeated_call</source>
        <translation>重复调用</translation>
    </message>
    <message>
        <source>reply %1: %2</source>
        <translation>回复 %1：%2</translation>
    </message>
    <message>
        <source>reply not recorded</source>
        <translation>回复未记录</translation>
    </message>
    <message>
        <source>report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>reported</source>
        <translation>上报</translation>
    </message>
    <message>
        <source>repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>request %1</source>
        <translation>请求 %1</translation>
    </message>
    <message>
        <source>restored</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>restored at call %1</source>
        <translation>于调用 %1 恢复</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>result of %1</source>
        <translation>%1 的结果</translation>
    </message>
    <message>
        <source>result of %1 tokens, over the limit of %2 on arrival</source>
        <translation>%1 token 的结果，到达时即超出上限 %2</translation>
    </message>
    <message>
        <source>result of %1 tokens; the request needed %2 and only %3 fit</source>
        <translation>%1 token 的结果；请求需要 %2，只放得下 %3</translation>
    </message>
    <message>
        <source>results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>ripgrep crashed or was killed.</source>
        <translation>ripgrep 崩溃或被终止。</translation>
    </message>
    <message>
        <source>ripgrep ended with status %1. %2</source>
        <translation>ripgrep 以状态 %1 退出。%2</translation>
    </message>
    <message>
        <source>room</source>
        <translation>可用空间</translation>
    </message>
    <message>
        <source>routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>row %1 of “%2”: %3</source>
        <translation>“%2”的第 %1 行：%3</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>已节省</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>search WORDS</source>
        <translation>search 关键词</translation>
    </message>
    <message>
        <source>sent as the user's message</source>
        <translation>作为用户消息发送</translation>
    </message>
    <message>
        <source>sent but not logged: the reported input less the blocks shown</source>
        <translation>已发送但日志未记录：上报的输入减去所显示的块</translation>
    </message>
    <message>
        <source>sent to make evidence cards from a source of %1 tokens</source>
        <translation>为把 %1 token 的来源整理成证据卡而发送</translation>
    </message>
    <message>
        <source>sent to summarise calls %1 to %2; the request needed %3 tokens, over %4</source>
        <translation>为给调用 %1 至 %2 写摘要而发送；请求需要 %3 token，超过 %4</translation>
    </message>
    <message>
        <source>set by the subagent type %1</source>
        <translation>由子 Agent 类型 %1 设定</translation>
    </message>
    <message>
        <source>side call</source>
        <translation>旁路调用</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>simulated read %1</source>
        <translation>模拟读取 %1</translation>
    </message>
    <message>
        <source>simulated, where it differs</source>
        <translation>模拟终点（如有不同）</translation>
    </message>
    <message>
        <source>simulated: %1 read, %2 written</source>
        <translation>模拟：读取 %1，写入 %2</translation>
    </message>
    <message>
        <source>sizes %1</source>
        <translation>大小：%1</translation>
    </message>
    <message>
        <source>skill %1</source>
        <translation>技能 %1</translation>
    </message>
    <message>
        <source>smallest first</source>
        <translation>小文件优先</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>stable and needed on every call: preloaded</source>
        <translation>内容稳定且每次调用都需要：预加载</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>stale: %1</source>
        <translation>已过时：%1</translation>
    </message>
    <message>
        <source>stands for the history that was compacted</source>
        <translation>代表已压缩的历史</translation>
    </message>
    <message>
        <source>starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>still running after %1 s</source>
        <translation>%1 秒后仍在运行</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>subagent</source>
        <translation>子 Agent</translation>
    </message>
    <message>
        <source>subagent %1</source>
        <translation>子 Agent %1</translation>
    </message>
    <message>
        <source>subagent %1, in its own window</source>
        <translation>子 Agent %1，独立窗口</translation>
    </message>
    <message>
        <source>subagent.strategy: expected one of %1, found “%2”</source>
        <translation>subagent.strategy：应为 %1 之一，实为“%2”</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>summaries</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>summary of %1</source>
        <translation>摘要：%1</translation>
    </message>
    <message>
        <source>superseded</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>system</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>tells the model what did not fit</source>
        <translation>告诉模型哪些没放下</translation>
    </message>
    <message>
        <source>text %1 of %2 · %3</source>
        <translation>文本 %1 / %2 · %3</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>the %1 tier is frozen until a compaction: %2</source>
        <translation>%1 层在压缩之前保持冻结：%2</translation>
    </message>
    <message>
        <source>the address is neither http nor https</source>
        <translation>地址既不是 http 也不是 https</translation>
    </message>
    <message>
        <source>the block that changed</source>
        <translation>发生变化的块</translation>
    </message>
    <message>
        <source>the cache broke here</source>
        <translation>缓存在此失效</translation>
    </message>
    <message>
        <source>the cache had expired</source>
        <translation>缓存已过期</translation>
    </message>
    <message>
        <source>the changes that waited take effect: the frozen request needed %1 tokens and only %2 fit</source>
        <translation>等待中的修改现已生效：冻结的请求需要 %1 token，只放得下 %2</translation>
    </message>
    <message>
        <source>the dearest first · tokens over all calls, and their cost</source>
        <translation>代价高的在前 · 所有调用累计的 token 及成本</translation>
    </message>
    <message>
        <source>the details that %1 saved</source>
        <translation>%1 保存的细节</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>末尾</translation>
    </message>
    <message>
        <source>the environment variable %1</source>
        <translation>环境变量 %1</translation>
    </message>
    <message>
        <source>the environment, after each message</source>
        <translation>环境信息，附在每条消息之后</translation>
    </message>
    <message>
        <source>the environment, ahead of the history</source>
        <translation>环境信息，位于历史之前</translation>
    </message>
    <message>
        <source>the explorer's answer</source>
        <translation>探索器的答案</translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation>该文件或其所在文件夹只读</translation>
    </message>
    <message>
        <source>the file was cut short while it was being read, so the rest is missing</source>
        <translation>文件在读取过程中被截断，其余内容缺失</translation>
    </message>
    <message>
        <source>the files before it fill the cap of %1</source>
        <translation>排在前面的文件已用满 %1 的上限</translation>
    </message>
    <message>
        <source>the harness loaded it</source>
        <translation>由框架加载</translation>
    </message>
    <message>
        <source>the harness no longer sends it</source>
        <translation>框架不再发送它</translation>
    </message>
    <message>
        <source>the harness rewrote it</source>
        <translation>被框架改写</translation>
    </message>
    <message>
        <source>the harness saved the full text to a file</source>
        <translation>框架已把全文存入文件</translation>
    </message>
    <message>
        <source>the harness's own prompt</source>
        <translation>框架自己的提示词</translation>
    </message>
    <message>
        <source>the highest-ranked definitions, for a budget of %1 tokens</source>
        <translation>排名最高的定义，预算 %1 token</translation>
    </message>
    <message>
        <source>the history was compacted</source>
        <translation>历史已压缩</translation>
    </message>
    <message>
        <source>the key "%1" is given twice</source>
        <translation>键“%1”出现了两次</translation>
    </message>
    <message>
        <source>the least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>the main window's</source>
        <translation>同主窗口</translation>
    </message>
    <message>
        <source>the model asked in call %1</source>
        <translation>模型在调用 %1 中请求</translation>
    </message>
    <message>
        <source>the model loaded it in call %1</source>
        <translation>模型在调用 %1 中加载</translation>
    </message>
    <message>
        <source>the model wrote it in call %1</source>
        <translation>模型写于调用 %1</translation>
    </message>
    <message>
        <source>the model's evidence cards for a source of %1 tokens</source>
        <translation>模型为 %1 token 的来源写的证据卡</translation>
    </message>
    <message>
        <source>the model's own</source>
        <translation>模型默认值</translation>
    </message>
    <message>
        <source>the model's summary of calls %1 to %2, unchecked; the request needed %3 tokens, over %4</source>
        <translation>模型为调用 %1 至 %2 写的摘要，未核实；请求需要 %3 token，超过 %4</translation>
    </message>
    <message>
        <source>the overview from which the model descends</source>
        <translation>模型由此概览开始下钻</translation>
    </message>
    <message>
        <source>the progress file, brought back after a compaction</source>
        <translation>进度文件，压缩后重新放回</translation>
    </message>
    <message>
        <source>the progress file, recited at the end of the window</source>
        <translation>进度文件，在窗口末尾复述</translation>
    </message>
    <message>
        <source>the provider is asked to manage the context itself from %1 tokens on</source>
        <translation>从 %1 token 起，请服务商自行管理上下文</translation>
    </message>
    <message>
        <source>the provider's own compaction: opaque, and carried as it came</source>
        <translation>服务商自己的压缩：不透明，原样携带</translation>
    </message>
    <message>
        <source>the reply is missing or could not be read, so its usage is simulated</source>
        <translation>回复缺失或无法读取，其用量为模拟值</translation>
    </message>
    <message>
        <source>the reply was cut short</source>
        <translation>回复被中途截断</translation>
    </message>
    <message>
        <source>the reported input less the blocks above</source>
        <translation>上报的输入减去以上各块</translation>
    </message>
    <message>
        <source>the request continues a reply that was not recorded</source>
        <translation>该请求所接续的回复未被录制</translation>
    </message>
    <message>
        <source>the request's own key or cookie is also in its prompt. It is masked here, but the model saw it.</source>
        <translation>请求自身的密钥或 Cookie 也出现在提示词中。这里已脱敏，但模型看到了它。</translation>
    </message>
    <message>
        <source>the server sent an error</source>
        <translation>服务器返回了错误</translation>
    </message>
    <message>
        <source>the shell has ended</source>
        <translation>shell 已退出</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>the strategy was switched</source>
        <translation>策略已切换</translation>
    </message>
    <message>
        <source>the subagent's type does not allow it</source>
        <translation>该子 Agent 的类型不允许</translation>
    </message>
    <message>
        <source>the system keychain</source>
        <translation>系统钥匙串</translation>
    </message>
    <message>
        <source>the task: it never leaves</source>
        <translation>任务：永不移出</translation>
    </message>
    <message>
        <source>the workspace names it, and you have not approved it</source>
        <translation>由工作区指定，你尚未批准</translation>
    </message>
    <message>
        <source>their answers differ</source>
        <translation>答案各不相同</translation>
    </message>
    <message>
        <source>there is no program named %1</source>
        <translation>没有名为 %1 的程序</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>they refer to something that is not there</source>
        <translation>它们引用了不存在的内容</translation>
    </message>
    <message>
        <source>this key is required</source>
        <translation>此键必填</translation>
    </message>
    <message>
        <source>tiers WORDS</source>
        <translation>tiers 关键词</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>token</source>
        <translation>token</translation>
    </message>
    <message>
        <source>token_budget</source>
        <translation>token 预算用尽</translation>
    </message>
    <message>
        <source>token_cap</source>
        <translation>达到 token 上限</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>token</translation>
    </message>
    <message>
        <source>tokens %1 · cache %2</source>
        <translation>token：%1 · 缓存：%2</translation>
    </message>
    <message>
        <source>tokens, %1</source>
        <translation>token，%1</translation>
    </message>
    <message>
        <source>tool %1</source>
        <translation>工具 %1</translation>
    </message>
    <message>
        <source>tool call</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>tool calls</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>total reported, blocks %1</source>
        <translation>总数为上报值，各块为%1值</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>目录树</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>truncated</source>
        <translation>已截断</translation>
    </message>
    <message>
        <source>truncated %1</source>
        <translation>已截断：%1</translation>
    </message>
    <message>
        <source>truncated from %1 tokens to at most %2</source>
        <translation>从 %1 token 截断到不超过 %2</translation>
    </message>
    <message>
        <source>turn_limit</source>
        <translation>达到轮数上限</translation>
    </message>
    <message>
        <source>unattributed</source>
        <translation>未归属</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>未核实</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>unfinished, perhaps still being written; skipped</source>
        <translation>不完整，可能仍在写入；已跳过</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>unknown key; allowed here: %1</source>
        <translation>未知的键；此处允许：%1</translation>
    </message>
    <message>
        <source>unknown record type “%1”, skipped</source>
        <translation>未知的记录类型“%1”，已跳过</translation>
    </message>
    <message>
        <source>unknown: this model's profile has no price</source>
        <translation>未知：该模型的档案中没有价格</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>user</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>v%1</source>
        <translation>v%1</translation>
    </message>
    <message>
        <source>vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>volatile</source>
        <translation>易变</translation>
    </message>
    <message>
        <source>volatile line %1 moved</source>
        <translation>移动易变行 %1</translation>
    </message>
    <message>
        <source>volatile lines moved</source>
        <translation>移动易变行</translation>
    </message>
    <message>
        <source>waiting for the reply…</source>
        <translation>等待回复…</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>was compacted by the provider</source>
        <translation>被服务商压缩</translation>
    </message>
    <message>
        <source>was cut by the harness</source>
        <translation>被框架截短</translation>
    </message>
    <message>
        <source>was offloaded</source>
        <translation>被卸载</translation>
    </message>
    <message>
        <source>was truncated</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>全文</translation>
    </message>
    <message>
        <source>whole report of %1, unchecked</source>
        <translation>%1 的完整报告，未核实</translation>
    </message>
    <message>
        <source>window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>window %1</source>
        <translation>窗口 %1</translation>
    </message>
    <message>
        <source>window_too_small</source>
        <translation>窗口太小</translation>
    </message>
    <message numerus="yes">
        <source>workset lesson --check lists %Ln more mistake(s).</source>
        <translation><numerusform>workset lesson --check 可列出其余 %Ln 处错误。</numerusform></translation>
    </message>
    <message>
        <source>written</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>written in call %1</source>
        <translation>写于调用 %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>you added it</source>
        <translation>由你添加</translation>
    </message>
    <message>
        <source>you asked for it with /%1</source>
        <translation>你通过 /%1 请求</translation>
    </message>
    <message>
        <source>you asked in call %1</source>
        <translation>你在调用 %1 中请求</translation>
    </message>
    <message>
        <source>you dropped it</source>
        <translation>由你丢弃</translation>
    </message>
    <message>
        <source>you edited the system prompt</source>
        <translation>你编辑了系统提示词</translation>
    </message>
    <message>
        <source>you fell back to the fuller text</source>
        <translation>你回退到了更完整的文本</translation>
    </message>
    <message>
        <source>you have not allowed files outside the workspace</source>
        <translation>你未允许读取工作区之外的文件</translation>
    </message>
    <message>
        <source>you marked the claim of card %1</source>
        <translation>你标记了证据卡 %1 的论断</translation>
    </message>
    <message>
        <source>you mentioned @%1</source>
        <translation>你提到了 @%1</translation>
    </message>
    <message>
        <source>you offloaded it</source>
        <translation>由你卸载</translation>
    </message>
    <message>
        <source>you pinned it</source>
        <translation>由你固定</translation>
    </message>
    <message>
        <source>you restored it</source>
        <translation>由你恢复</translation>
    </message>
    <message>
        <source>you undid an edit</source>
        <translation>你撤销了一次编辑</translation>
    </message>
    <message>
        <source>you unpinned it</source>
        <translation>由你取消固定</translation>
    </message>
    <message>
        <source>you wrote it in call %1</source>
        <translation>你写于调用 %1</translation>
    </message>
    <message>
        <source>your follow-up: it never leaves</source>
        <translation>你的追问：永不移出</translation>
    </message>
    <message>
        <source>your input</source>
        <translation>你的输入</translation>
    </message>
    <message>
        <source>yours, in every workspace</source>
        <translation>由你添加，用于所有工作区</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>“%1” (%2 tokens) came back at call %3.</source>
        <translation>“%1”（%2 token）于调用 %3 重新进入。</translation>
    </message>
    <message>
        <source>“%1” (%2 tokens) entered at call %3 while a copy was in the window.</source>
        <translation>“%1”（%2 token）于调用 %3 进入，而窗口中已有一份。</translation>
    </message>
    <message>
        <source>“%1” already names something else.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>“%1” entered at call %2 with %3 tokens.</source>
        <translation>“%1”于调用 %2 进入，占 %3 token。</translation>
    </message>
    <message>
        <source>“%1” in call %2 has no preview and does not say what it stands for.</source>
        <translation>调用 %2 中的“%1”没有预览，也没说明它代表什么。</translation>
    </message>
    <message>
        <source>“%1” is %2 for %3, but %4 for %5.</source>
        <translation>“%1”在 %3 中为%2值，在 %5 中却为%4值。</translation>
    </message>
    <message>
        <source>“%1” is alone in call %2. Many providers refuse such a request.</source>
        <translation>调用 %2 中的“%1”没有配对。许多服务商会拒绝这样的请求。</translation>
    </message>
    <message>
        <source>“%1” is empty.</source>
        <translation>“%1”为空。</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>“%1” is neither a lesson nor a file. The lessons are: %2.</source>
        <translation>“%1”既不是课程也不是文件。现有课程：%2。</translation>
    </message>
    <message>
        <source>“%1” is neither a profile nor a file. The profiles are: %2.</source>
        <translation>“%1”既不是模型档案，也不是文件。现有档案：%2。</translation>
    </message>
    <message>
        <source>“%1” is neither a strategy nor a file. The presets are: %2.</source>
        <translation>“%1”既不是策略，也不是文件。现有预设：%2。</translation>
    </message>
    <message>
        <source>“%1” is neither explorer nor a model on the endpoint that you chose.</source>
        <translation>“%1”既不是 explorer，也不是所选端点上的模型。</translation>
    </message>
    <message>
        <source>“%1” is not a command, and there is no such folder or file. See workset --help.</source>
        <translation>“%1”不是命令，也没有这个文件夹或文件。参见 workset --help。</translation>
    </message>
    <message>
        <source>“%1” is not a condition.</source>
        <translation>“%1”不是条件。</translation>
    </message>
    <message>
        <source>“%1” is not a key here. The keys are: %2.</source>
        <translation>此处没有“%1”这个键。可用的键：%2。</translation>
    </message>
    <message>
        <source>“%1” is not a measure. The measures are: %2.</source>
        <translation>“%1”不是测量项。可用的测量项：%2。</translation>
    </message>
    <message>
        <source>“%1” is not a model. Use explorer, script:FILE, anthropic:NAME, openai:NAME, chat:NAME or gemini:NAME.</source>
        <translation>“%1”不是模型。请使用 explorer、script:FILE、anthropic:NAME、openai:NAME、chat:NAME 或 gemini:NAME。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>“%1” is not among the workspace's allowed files.</source>
        <translation>“%1”不在工作区允许访问的文件之列。</translation>
    </message>
    <message>
        <source>“%1” is not available.</source>
        <translation>“%1”不可用。</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>“%1”不是 %2 之一。</translation>
    </message>
    <message>
        <source>“%1” is not the path of a file inside the workspace.</source>
        <translation>“%1”不是工作区内的文件路径。</translation>
    </message>
    <message>
        <source>“%1” is out of place.</source>
        <translation>“%1”不应出现在这里。</translation>
    </message>
    <message>
        <source>“%1” is unknown. Expected one of: %2.</source>
        <translation>未知的“%1”。应为以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” is unknown: the lesson defines nothing of that kind.</source>
        <translation>未知的“%1”：课程没有定义任何此类内容。</translation>
    </message>
    <message>
        <source>“%1” measures nothing. A figure must come from a run.</source>
        <translation>“%1”没有测量任何内容。数字必须来自运行。</translation>
    </message>
    <message>
        <source>“%1” moved</source>
        <translation>移动“%1”</translation>
    </message>
    <message>
        <source>“%1” names no call. Use a number, first, last, break or a tool, with or without “after”.</source>
        <translation>“%1”没有指明调用。请使用编号、first、last、break 或工具名，可以加上“after”。</translation>
    </message>
    <message>
        <source>“%1” needs conditions.</source>
        <translation>“%1”只能用于条件。</translation>
    </message>
    <message>
        <source>“%1” needs numbers.</source>
        <translation>“%1”只能用于数字。</translation>
    </message>
    <message>
        <source>“%1” needs something in brackets after it.</source>
        <translation>“%1”后面需要带括号的参数。</translation>
    </message>
    <message>
        <source>“%1” needs two things of one kind.</source>
        <translation>“%1”两侧的类型必须相同。</translation>
    </message>
    <message>
        <source>“%1” takes nothing in brackets.</source>
        <translation>“%1”不接受带括号的参数。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” was sent with %Ln call(s).</source>
        <translation><numerusform>“%1”随 %Ln 次调用发送。</numerusform></translation>
    </message>
    <message>
        <source>“%1” → “%2”</source>
        <translation>“%1” → “%2”</translation>
    </message>
    <message>
        <source>“Used” means that the model read, cited or named it. That misses what a model heeds without saying so, instruction files above all, so those are never judged unused.</source>
        <translation>“用到”是指模型读取、引用或提到了它。模型默默遵循的内容（尤其是指令文件）看不出来，因此从不判为未用到。</translation>
    </message>
    <message>
        <source>“repo” must be owner/name, not “%1”.</source>
        <translation>“repo”必须是 owner/name 的形式，而不是“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>… %Ln equal line(s)</source>
        <translation><numerusform>… %Ln 行相同</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more line(s)</source>
        <translation><numerusform>… 还有 %Ln 行</numerusform></translation>
    </message>
    <message>
        <source>… The Block panel has the rest.</source>
        <translation>… 其余内容见“块”面板。</translation>
    </message>
    <message>
        <source>… further changes</source>
        <translation>… 还有更多变化</translation>
    </message>
    <message>
        <source>← and → step through the calls. In a list, ↑ and ↓ move, and Enter opens a group.</source>
        <translation>← 和 → 切换调用。在列表中，↑ 和 ↓ 移动，Enter 展开分组。</translation>
    </message>
    <message>
        <source>↑ more above</source>
        <translation>↑ 上面还有</translation>
    </message>
    <message>
        <source>→ makes the next call, and T toggles</source>
        <translation>→ 发起下次调用，T 切换策略</translation>
    </message>
    <message>
        <source>→ reveals</source>
        <translation>→ 揭晓</translation>
    </message>
    <message>
        <source>→ shows more</source>
        <translation>→ 显示更多</translation>
    </message>
    <message>
        <source>→ shows the next call</source>
        <translation>→ 显示下次调用</translation>
    </message>
    <message>
        <source>✓ Quote found there</source>
        <translation>✓ 引文与出处相符</translation>
    </message>
</context>
</TS>
