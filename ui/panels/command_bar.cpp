#include "ui/panels/command_bar.h"

#include "core/agent/tool_runs.h"
#include "core/base/tr.h"
#include "core/models/human/hand_command.h"
#include "core/trace/request_blocks.h"
#include "ui/kit/glossary.h"
#include "ui/kit/painting.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace workset {
namespace {

QString commonStart(const QStringList& words)
{
    QString common = words.value(0);
    for (const QString& word : words)
        common.truncate(std::ranges::mismatch(common, word).in1 - common.begin());
    return common;
}

QString hintFor(const QStringList& tools)
{
    const QHash<QString, QString> usage{{"grep", Tr::tr("grep PATTERN")},
                                        {"read", Tr::tr("read PATH:LINE")},
                                        {"search", Tr::tr("search WORDS")},
                                        {"tiers", Tr::tr("tiers WORDS")},
                                        {"shell", Tr::tr("$ COMMAND")}};
    QStringList first;
    QStringList others;
    for (const QString& tool : tools)
        (usage.contains(tool) ? first : others).append(usage.value(tool, tool));
    return (first + others + QStringList(Tr::tr("answer TEXT"))).join(QString::fromUtf8(" · "));
}

} // namespace

CommandBar::CommandBar(Controller& controller)
    : m_controller(controller), m_input(new QLineEdit), m_price(new LineLabel(smallFont(), &Theme::muted)),
      m_pricing([this](const Result<QString>& price) {
          m_price->setText(price ? *price : price.error().message);
          m_price->setColour(price ? &Theme::accent : &Theme::bad);
      })
{
    m_input->setObjectName("command");
    m_input->setAccessibleName(Tr::tr("Your tool call"));
    m_input->setFont(codeFont());
    m_input->setToolTip(plainTip(Tr::tr("grep \"two words\" src -i context=2\nread src/app.ts:40\nread "
                                        "src/app.ts:10-30\nsearch where tokens expire path=src\n"
                                        "tiers path=src level=overview\n$ rg -n token | head\n$ keys=C-c\n"
                                        "answer src/app.ts:40 is the cause\n\n"
                                        "Tab completes a tool or a path. Up and Down bring back earlier commands.")));
    m_input->installEventFilter(this);
    m_price->setObjectName("price");
    m_price->setToolTip(tipOn(Term::Admitted));
    m_price->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_input);
    layout->addWidget(m_price);
    setFocusProxy(m_input);

    connect(m_input, &QLineEdit::textChanged, this, &CommandBar::price);
    connect(m_input, &QLineEdit::returnPressed, this, &CommandBar::submit);
    connect(&controller, &Controller::commandSuggested, this, [this](const QString& command) {
        m_input->setText(command);
        m_input->selectAll();
    });
    connect(&controller.selection(), &Selection::runChanged, this, &CommandBar::price);
    price();
}

bool CommandBar::eventFilter(QObject*, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        recall(key == Qt::Key_Up ? -1 : 1);
    else if (key == Qt::Key_Tab && !m_input->text().isEmpty())
        complete();
    else
        return false;
    return true;
}

Strategy CommandBar::strategy() const
{
    return strategyFor(m_controller.selection().trace(), m_controller.selection().run().activeAgent,
                       m_controller.setup());
}

Result<Reply> CommandBar::parse() const
{
    const Strategy present = strategy();
    std::vector<ToolDefinition> tools;
    for (const QString& name : present.tools.offered)
        tools.push_back(toolDefinition(name, present.tools.limits));
    // The request may have more, such as the tools of a catalogue.
    const Trace& trace = m_controller.selection().trace();
    if (const CallId last = trace.calls.lastId();
        last && trace.calls[last].agent == m_controller.selection().run().activeAgent) {
        for (const ToolDefinition& sent : requestOf(trace, trace.calls[last], trace.windowOf(last)).tools) {
            if (!toolNames().contains(sent.name))
                tools.push_back(sent);
        }
    }
    return parseHandCommand(m_input->text(), tools);
}

void CommandBar::price()
{
    m_pricing.cancel();
    m_price->setColour(&Theme::muted);
    m_input->setPlaceholderText(hintFor(strategy().tools.offered));
    const RunState& run = m_controller.selection().run();
    if (m_input->text().trimmed().isEmpty() || !run.workspace || !m_controller.choices().byHand) {
        return m_price->setText(run.isMoving ? Tr::tr("Wait for the subagent's report.")
                                : run.activeAgent != mainAgent
                                    ? Tr::tr("You are in the seat of %1. Your answer will be its report.")
                                          .arg(run.snapshot.trace.agents[run.activeAgent].name)
                                    : Tr::tr("You are the model. A command's price shows here before you admit it."));
    }
    const Result<Reply> reply = parse();
    if (!reply)
        return m_price->setText(reply.error().message);
    const Part call = reply->parts.front();
    if (call.type != PartType::ToolCall)
        return m_price->setText(Tr::tr("Enter ends the hunt with this answer."));
    // Pricing is a trial run, which a terminal, an index or a server must not get at every keystroke.
    if (QStringList{"shell", "search", "tiers"}.contains(call.toolName) || !toolNames().contains(call.toolName))
        return m_price->setText(Tr::tr("Enter runs it and admits the result, whose size is not known before."));
    m_price->setText(Tr::tr("Pricing…"));
    m_pricing.start([call, trace = run.snapshot.trace, history = run.history, workspace = *run.workspace,
                     limits = strategy().tools.limits, meter = Meter(m_controller.setup().seat.profile.tokens)](
                        const std::stop_token& stop) -> Result<QString> {
        const ToolOutput output =
            runTool(call.toolName, call.content.bytes(), toolContextFor(trace, history, workspace, limits, stop));
        if (output.isError)
            return Error{QString::fromUtf8(output.text)};
        if (!output.delegatedTask.isEmpty())
            return Tr::tr("Enter starts the offline explorer as a subagent. Only its report is admitted.");
        const Block result{
            .kind = BlockKind::Result, .content = Content::text(output.text), .origin = {.toolCallId = "priced"}};
        const Tokens tokens = meter.of(result) + meter.framing(result, Opens::Message, false);
        return Tr::tr("Enter admits %1 tokens (%2): %3")
            .arg(formatCount(tokens), nameOf(meter.basisOf(result.content)), output.label);
    });
}

void CommandBar::submit()
{
    const Result<Reply> reply = parse();
    if (!reply)
        return m_price->setColour(&Theme::bad);
    if (m_controller.task().trimmed().isEmpty())
        return emit m_controller.problem(Tr::tr("The task is empty. Say what to look for."));
    m_past.append(m_input->text());
    m_recalled = m_past.size();
    m_input->clear();
    m_controller.actByHand(*reply);
}

/// Completes the last word as far as it is certain. A path may be given by the start of its file name.
void CommandBar::complete()
{
    const QString line = m_input->text();
    const qsizetype start = line.lastIndexOf(u' ') + 1;
    const QString word = line.mid(start);
    QStringList matches;
    QStringList byName;
    if (start == 0) {
        for (const QString& name : strategy().tools.offered + QStringList{"answer"}) {
            if (name.startsWith(word))
                matches.append(name + u' ');
        }
    } else {
        for (const FileEntry& file : m_controller.selection().files()) {
            if (file.path.startsWith(word))
                matches.append(file.path);
            else if (QStringView(file.path).sliced(file.path.lastIndexOf(u'/') + 1).startsWith(word))
                byName.append(file.path);
        }
    }
    const QString completed = matches.isEmpty() && byName.size() == 1 ? byName.first() : commonStart(matches);
    if (completed.size() > word.size())
        return m_input->setText(line.left(start) + completed);
    m_pricing.cancel();
    m_price->setColour(&Theme::muted);
    matches += byName;
    m_price->setText(matches.isEmpty() ? Tr::tr("Nothing starts with that.") : matches.mid(0, 20).join("  "));
}

void CommandBar::recall(int by)
{
    m_recalled = std::clamp<qsizetype>(m_recalled + by, 0, m_past.size());
    m_input->setText(m_past.value(m_recalled));
}

} // namespace workset
