title:
  en: Preload or pointer?
  zh: 预加载还是留指针？
summary:
  en: Set up an on-call assistant with two questions, then see what your choices cost.
  zh: 用两个问题为值班助手配置上下文，再看看你的选择要花多少钱。
minutes: 8

runs:
  none:
    label: {en: Only pointers, zh: 全部留指针}
    workspace: on_call
    strategy:
      name: on-call
      extends: search-only
      system_prompt: |
        You help the engineer on call. Unless they are already below, read or search these when you need them:
        duty-rules.md (when to page), alert-map.txt (what to search for each alert), services.txt (owners and tiers),
        tickets.txt (closed incidents) and deploy.sh (how releases are made). The log is today.log.
    task: "Alert: CheckoutErrors. What should I do?"
    follow_ups:
      - "Alert: MailBacklog. What should I do?"
      - "Alert: LoginFailures. What should I do?"
    # It fetches only what its window lacks.
    script:
      - {do: read duty-rules.md, unless_sees: Page the owner of a tier 1}
      - {do: read alert-map.txt, unless_sees: CheckoutErrors ->}
      - {do: grep checkout.*ERROR today.log}
      - {do: read services.txt, unless_sees: "checkout: team"}
      - {answer: "Checkout cannot reach the ledger. It is tier 1, so page #payments-oncall now.", if_sees: ledger refused}
      - {do: grep mailer.*ERROR today.log}
      - {do: grep "sender quota" tickets.txt, unless_sees: second sender pool}
      - {answer: "The sender quota is used up, as in INC-800. Tier 2: ask #messaging-oncall to switch to the second sender pool.", if_sees: second sender pool}
      - {do: grep login.*ERROR today.log}
      - {do: grep rollback_login deploy.sh, unless_sees: rollback_login()}
      - {answer: "Login broke with its release. It is tier 1, so page #identity-oncall, and suggest rollback_login.", if_sees: rollback_login()}
  yours:
    label: {en: Your choice, zh: 你的选择}
    like: none
    preload:
      - {file: duty-rules.md, when: rules == "preload"}
      - {file: services.txt, when: services == "preload"}
      - {file: alert-map.txt, when: alerts == "preload"}
      - {file: tickets.txt, when: tickets == "preload"}
      - {file: deploy.sh, when: deploy == "preload"}
  both_yes:
    label: {en: "Rules, directory and map", zh: 守则、目录和对照表}
    like: none
    preload: [duty-rules.md, services.txt, alert-map.txt]
  all:
    label: {en: Preload everything, zh: 全部预加载}
    like: none
    preload: [duty-rules.md, services.txt, alert-map.txt, tickets.txt, deploy.sh]

figures:
  small_three: none.file_tokens("duty-rules.md") + none.file_tokens("services.txt") + none.file_tokens("alert-map.txt")
  large_two: none.file_tokens("tickets.txt") + none.file_tokens("deploy.sh")

steps:
  - id: questions
    title: {en: Two questions, zh: 两个问题}
    show: {run: yours, until: start, panel: working_set}
    text:
      en: |
        You are setting up an on-call assistant. What you **preload** rides along in every call. A **pointer** takes a
        line, and a round trip when it is followed. Ask of each document:

        - Is it stable?
        - Is it needed nearly every time?
      zh: |
        你在为值班助手配置上下文。**预加载**的内容每次调用都要带着；**指针**只占一行，但用到时要多一次往返。对每份材料都问两句：

        - 它稳定吗？
        - 几乎每次都要用吗？
    notes:
      en: The materials are made up, and the long ones are generated. A script plays the assistant, and fetches only what its window lacks.
      zh: 这些材料是虚构的，较长的几份由程序生成。助手由脚本扮演，窗口里缺什么它才去取什么。

  - id: rules
    title: {en: The duty rules, zh: 值班守则}
    text:
      en: One page says when to wake someone, and what the assistant may never do. It is revised once a quarter, and applies to every alert.
      zh: 一页纸，写明什么时候该叫醒人、助手绝不能做什么。每季度修订一次，每条告警都适用。
    ask: &two_questions
      en: Is it stable? Is it needed nearly every time?
      zh: 它稳定吗？几乎每次都要用吗？
    decide: rules
    options: &pointer_or_preload
      - id: pointer
        text: {en: Leave a pointer, zh: 只留指针}
      - id: preload
        text: {en: Preload it, zh: 预加载}
    notes:
      en: Take a vote on each, and watch the first request grow. A step that you skip leaves a pointer.
      zh: 每一项都让大家表决，同时看着第一次请求变长。跳过的步骤按只留指针处理。

  - id: tickets
    title: {en: Old tickets, zh: 历史工单}
    text:
      en: ${none.file_lines("tickets.txt")} closed tickets, with more each day. Now and then, one of them matches an alert.
      zh: ${none.file_lines("tickets.txt")} 张已关闭的工单，每天都在增加。偶尔会有一张和告警对得上。
    ask: *two_questions
    decide: tickets
    options: *pointer_or_preload

  - id: services
    title: {en: The service directory, zh: 服务目录}
    text:
      en: ${none.file_lines("services.txt")} services, each with its owner and its tier. It changes when teams do. Every alert ends with telling an owner.
      zh: ${none.file_lines("services.txt")} 个服务，各自写明负责团队和级别。只有团队调整时才会变。每条告警最后都要通知负责人。
    ask: *two_questions
    decide: services
    options: *pointer_or_preload

  - id: deploy
    title: {en: The deploy script, zh: 部署脚本}
    text:
      en: ${none.file_lines("deploy.sh")} lines of shell, edited most weeks. When a release goes wrong, a few of them matter.
      zh: ${none.file_lines("deploy.sh")} 行 shell，几乎每周都有人改。只有发布出问题时，才用得上其中几行。
    ask: *two_questions
    decide: deploy
    options: *pointer_or_preload

  - id: alerts
    title: {en: The alert map, zh: 告警对照表}
    text:
      en: ${none.file_lines("alert-map.txt")} lines say which search to run for which alert. A line is added a few times a year. Every alert starts here.
      zh: 共 ${none.file_lines("alert-map.txt")} 行，写明哪种告警该搜什么。一年只加几行。每条告警都从这里查起。
    ask: *two_questions
    decide: alerts
    options: *pointer_or_preload

  - id: shift
    title: {en: A night on call, zh: 值一个夜班}
    show: {run: yours, panel: map}
    text:
      en: Three alerts come in. With your choices the assistant made ${yours.calls} calls, starting from ${yours.call(first).window} tokens, for ${yours.cost}.
      zh: 这一夜来了三条告警。按你的配置，助手从 ${yours.call(first).window} 个 token 起步，调用了 ${yours.calls} 次，花费 ${yours.cost}。
    ask:
      en: Which of these set-ups is cheapest?
      zh: 下面哪种配置最便宜？
    options:
      - text: {en: Only pointers, zh: 全部留指针}
        value: none.cost
      - text: {en: "Preload the rules, directory and map", zh: 预加载守则、目录和对照表}
        value: both_yes.cost
      - text: {en: Preload everything, zh: 全部预加载}
        value: all.cost
    right: lowest
    reveal:
      - when: yours.cost == both_yes.cost
        en: That is just what you chose.
        zh: 这正是你的选择。
      - when: yours.cost > both_yes.cost
        en: Yours cost ${percent(yours.cost - both_yes.cost, both_yes.cost)} more than that.
        zh: 你的配置比它贵 ${percent(yours.cost - both_yes.cost, both_yes.cost)}。
      - when: yours.calls > both_yes.calls
        en: "Extra round trips: ${yours.calls - both_yes.calls}."
        zh: 还多了 ${yours.calls - both_yes.calls} 次往返。
    compare:
      - title: {en: Cost of the night, zh: 一夜的成本}
        measure: cost
        runs: [yours, none, both_yes, all]
    check:
      - yours.cost >= both_yes.cost
      - yours.says("rollback_login")
    notes:
      en: Step back, change one choice, and come here again. The run is made anew.
      zh: 可以退回去改一个选择再回来，运行会重新生成。

  - id: why
    title: {en: Preload on two yeses, zh: 两个都答“是”才预加载}
    show: {run: both_yes, call: first, panel: working_set}
    text:
      en: |
        - The rules, directory and map take ${small_three} tokens as bare text. They get read anyway, so preloading saves
          ${none.calls - both_yes.calls} round trips.
        - The tickets and the script take ${large_two}, and searching them cost only
          ${both_yes.results(grep) - all.results(grep)}. Each edit to them would also break the cache.
      zh: |
        - 守则、目录和对照表的正文共 ${small_three} 个 token。反正都要读，预加载能省下 ${none.calls - both_yes.calls} 次往返。
        - 工单和脚本共 ${large_two} 个 token，而搜索它们只用了 ${both_yes.results(grep) - all.results(grep)} 个。何况它们每改一次，缓存就失效一次。
    check:
      - none.uses(read) == 3 and both_yes.uses(read) == 0
      - both_yes.uses(grep) == all.uses(grep) + 2
      - both_yes.cost < none.cost and both_yes.cost < all.cost
    notes:
      en: No file changes during this night, so the bill leaves out the price of instability. `workset advise` asks the same two questions of real traces.
      zh: 这一夜没有文件变动，所以账单里还没算上“不稳定”的代价。`workset advise` 会对真实的轨迹提出同样的两个问题。

workspaces:
  on_call:
    duty-rules.md: |
      # Duty rules

      ## First
      Acknowledge an alert within five minutes. Look it up in the alert map and run its search before you guess.
      Say what you know, what you suspect and what you have not checked, in that order.

      ## Whom to wake
      Page the owner of a tier 1 service at once, at any hour.
      For tier 2, write in the owner's channel, and page only if nobody has answered in thirty minutes.
      Tier 3 waits for the morning. Open a ticket.
      If two tier 1 services fail together, look at what both need, and page its owner first.
      If money has moved wrongly or personal data has leaked, also page the duty manager.

      ## What the assistant may do
      Read logs, tickets and scripts, and draft messages.
      Suggest a rollback when the trouble began with a release. A person runs it.
      Never restart a database, delete a queue or change a secret.
      Never paste a customer's name, address or card number into a channel.

      ## Afterwards
      Post an update every twenty minutes until the alert clears.
      Close with a ticket that gives the symptom, the cause and the fix in one line.
      At the end of the shift, hand over every open alert by name.
    services.txt: |
      checkout: team payments, page #payments-oncall, tier 1, needs cart, ledger
      cart: team storefront, page #storefront-oncall, tier 1, needs stock, pricing
      ledger: team payments, page #payments-oncall, tier 1, needs postgres-main
      refunds: team payments, page #payments-oncall, tier 2, needs ledger, mailer
      fraud: team payments, page #payments-oncall, tier 1, needs feature-store
      invoices: team payments, page #payments-oncall, tier 3, needs ledger, pdf
      tax: team payments, page #payments-oncall, tier 2, needs pricing
      payouts: team payments, page #payments-oncall, tier 2, needs ledger
      search: team discovery, page #discovery-oncall, tier 1, needs indexer
      indexer: team discovery, page #discovery-oncall, tier 2, needs catalogue, queue
      ranking: team discovery, page #discovery-oncall, tier 2, needs feature-store
      suggest: team discovery, page #discovery-oncall, tier 3, needs search
      catalogue: team storefront, page #storefront-oncall, tier 1, needs postgres-main
      pricing: team storefront, page #storefront-oncall, tier 1, needs catalogue
      reviews: team storefront, page #storefront-oncall, tier 3, needs postgres-main
      wishlist: team storefront, page #storefront-oncall, tier 3, needs catalogue
      web: team storefront, page #storefront-oncall, tier 1, needs gateway
      images: team storefront, page #storefront-oncall, tier 2, needs blobs
      login: team identity, page #identity-oncall, tier 1, needs sessions, profiles
      sessions: team identity, page #identity-oncall, tier 1, needs redis
      profiles: team identity, page #identity-oncall, tier 2, needs postgres-main
      consent: team identity, page #identity-oncall, tier 2, needs profiles
      stock: team logistics, page #logistics-oncall, tier 1, needs postgres-main
      shipping: team logistics, page #logistics-oncall, tier 1, needs labels, stock
      labels: team logistics, page #logistics-oncall, tier 2, needs pdf
      tracking: team logistics, page #logistics-oncall, tier 2, needs queue
      returns: team logistics, page #logistics-oncall, tier 3, needs refunds
      pickup: team logistics, page #logistics-oncall, tier 3, needs stock
      mailer: team messaging, page #messaging-oncall, tier 2, needs queue
      sms: team messaging, page #messaging-oncall, tier 2, needs queue
      push: team messaging, page #messaging-oncall, tier 3, needs queue
      pdf: team messaging, page #messaging-oncall, tier 3, needs blobs
      gateway: team platform, page #platform-oncall, tier 1, needs login
      queue: team platform, page #platform-oncall, tier 1, needs none
      redis: team platform, page #platform-oncall, tier 1, needs none
      postgres-main: team platform, page #platform-oncall, tier 1, needs none
      blobs: team platform, page #platform-oncall, tier 1, needs none
      scheduler: team platform, page #platform-oncall, tier 2, needs queue
      feature-store: team data, page #data-oncall, tier 2, needs redis
      reports: team data, page #data-oncall, tier 3, needs ledger, blobs
    alert-map.txt: |
      CheckoutErrors -> grep checkout.*ERROR today.log
      CheckoutSlow -> grep checkout.*slow today.log
      CartLost -> grep cart.*missing today.log
      LedgerMismatch -> grep ledger.*balance today.log
      RefundStuck -> grep refunds.*retry today.log
      FraudTimeouts -> grep fraud.*timeout today.log
      TaxRateMissing -> grep tax.*no.rate today.log
      PayoutLate -> grep payouts.*deferred today.log
      SearchEmpty -> grep search.*zero.hits today.log
      IndexBehind -> grep indexer.*lag today.log
      PriceStale -> grep pricing.*stale today.log
      ImagesBroken -> grep images.*404 today.log
      WebErrors -> grep web.*ERROR today.log
      LoginFailures -> grep login.*ERROR today.log
      SessionsEvicted -> grep sessions.*evict today.log
      StockNegative -> grep stock.*below.zero today.log
      LabelsFailing -> grep labels.*carrier today.log
      TrackingSilent -> grep tracking.*no.events today.log
      MailBacklog -> grep mailer.*ERROR today.log
      SmsRejected -> grep sms.*rejected today.log
      PushDropped -> grep push.*dropped today.log
      GatewayBusy -> grep gateway.*503 today.log
      QueueDeep -> grep queue.*depth today.log
      RedisMemory -> grep redis.*maxmemory today.log
      ReplicaLag -> grep postgres-main.*replica today.log
      DiskFilling -> grep postgres-main.*disk today.log
      BlobsDenied -> grep blobs.*403 today.log
      JobMissed -> grep scheduler.*missed today.log
      CertExpiring -> grep gateway.*certificate today.log
      ReportLate -> grep reports.*overdue today.log
    tickets.txt:
      - repeat: 799
        text: >-
          INC-<n> <checkout|cart|ledger|search|pricing|login|stock|shipping|gateway|queue|images|reports>:
          <timeouts|errors|slow replies|a backlog|stale data|restarts> for <5-240> minutes, caused by
          <a full disk|an expired certificate|a bad release|a traffic peak|a slow query|a lost node>.
          <Rolled back|Scaled up|Failed over|Cleared by itself|Patched the next day>.
      - "INC-800 mailer: a backlog for 50 minutes, caused by the sender quota. Switched to the second sender pool."
    deploy.sh:
      - |
        #!/bin/sh
        # Releases every service, one stage at a time.
        set -eu
        release="$1"
        previous="$(cat last-release)"

        rollback_login() { promote login "$previous" && drain sessions; }

        # The stages follow.
        stages=199
      - repeat: 199
        text: |
          stage_<n>() {
            service=<checkout|cart|ledger|search|pricing|stock|shipping|gateway|mailer|images>
            region=<north|south|east|west>-<1-4>
            wait_until_quiet "$service" "$region" <10-120>
            promote "$service" "$release" --share <1-100>
            if ! healthy "$service" "$region" --tries <2-9>; then
              promote "$service" "$previous"
              return 1
            fi
          }
    today.log:
      - repeat: 200
        text: <cart|search|pricing|stock|gateway|web> INFO request <n> served in <8-400> ms
      - |
        checkout ERROR ledger refused the connection
        mailer ERROR sender quota reached, 4120 messages waiting
        login ERROR token signature unknown since release 212
