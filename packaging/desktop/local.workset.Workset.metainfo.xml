<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain, so the id claims none and there is no homepage. -->
  <id>local.workset.Workset</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Workset</name>
  <name xml:lang="zh_CN">Workset 工作集</name>
  <summary>See what an LLM agent is given to see, and why</summary>
  <summary xml:lang="zh_CN">查看 LLM Agent 的上下文里有什么，以及为什么</summary>
  <description>
    <p>
      Workset runs an agent's loop on any folder and draws every request: its blocks and their tokens, where the cached
      prefix ends, what was offloaded, and what each subagent read. The demos and lessons need no key or network.
    </p>
    <p xml:lang="zh_CN">Workset 在任意文件夹上运行 Agent 循环，并画出每一次请求：其中的各个块及其 token 数、缓存前缀止于何处、哪些内容被卸载，以及每个子 Agent 读了什么。演示和课程无需密钥或网络。</p>
    <ul>
      <li>Switch in mid-run between loading everything up front and fetching just in time</li>
      <li xml:lang="zh_CN">运行途中即可在全量预填充与即时检索之间切换</li>
      <li>Open another harness's log, or record it, and learn why its cache missed</li>
      <li xml:lang="zh_CN">打开或录制其他 Agent 框架的日志，查明缓存为何未命中</li>
      <li>Teach with lessons whose numbers are measured as you watch</li>
      <li xml:lang="zh_CN">用课程教学，其中每个数字都是当场测得的</li>
      <li>Take the model's seat and hunt a bug yourself</li>
      <li xml:lang="zh_CN">坐到模型的位置上，亲手排查缺陷</li>
    </ul>
  </description>
  <launchable type="desktop-id">workset.desktop</launchable>
  <provides>
    <binary>workset</binary>
    <mediatype>application/x-workset-trace</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
