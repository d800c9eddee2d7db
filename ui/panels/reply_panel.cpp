#include "ui/panels/reply_panel.h"

#include "core/base/phrasebook.h"
#include "core/base/tr.h"
#include "ui/panels/wording.h"

namespace workset {
namespace {

/// `calls` end with the call whose reply is wanted.
std::vector<LinkedText::Passage> passagesOf(const Trace& trace, std::span<const CallId> calls)
{
    const CallId id = calls.back();
    const Call& call = trace.calls[id];
    if (const std::optional<Answer> answer = answerOf(trace, calls); answer && answer->call == id)
        return {{Tr::tr("Answer"), &Theme::good, answer->text, answer->citations}};

    std::vector<LinkedText::Passage> passages;
    if (call.status == CallStatus::Cancelled)
        passages.push_back({.heading = Tr::tr("Stopped by you")});
    else if (!call.error.isEmpty())
        passages.push_back({Tr::tr("Failed"), &Theme::bad, shownText(call.error)});
    for (const BlockId blockId : call.reply) {
        const Block& block = trace.blocks[blockId];
        const QString text =
            block.content.type() == ContentType::Text ? QString::fromUtf8(block.content.bytes()).trimmed() : QString();
        if (block.kind == BlockKind::ToolCall)
            passages.push_back({.heading = block.origin.toolName, .text = text, .isCode = true});
        else if (block.kind == BlockKind::Reasoning)
            passages.push_back(
                {.heading = Tr::tr("Reasoning"), .text = text.isEmpty() ? Tr::tr("(not disclosed)") : text});
        else if (!text.isEmpty())
            passages.push_back({.text = text,
                                .citations = call.listing && trace.source == TraceSource::Run
                                                 ? findCitations(text, trace.listings[call.listing].files)
                                                 : std::vector<Citation>()});
    }
    return passages;
}

} // namespace

ReplyPanel::ReplyPanel(Controller& controller)
    : Panel("reply", Tr::tr("Reply"),
            Tr::tr("What the model said in the selected call. Click a citation to open the file.")),
      m_controller(controller), m_selection(controller.selection()), m_text(new LinkedText), m_followUp(new QLineEdit),
      m_commands(new CommandBar(controller)), m_job([this](const Passages& passages) { m_text->setPassages(passages); })
{
    m_text->setObjectName("replyText");
    m_text->setAccessibleName(windowTitle());
    m_followUp->setObjectName("followUp");
    m_followUp->setPlaceholderText(Tr::tr("Ask a follow-up"));
    m_followUp->setAccessibleName(m_followUp->placeholderText());
    m_followUp->setMaxLength(std::numeric_limits<int>::max());
    body().addWidget(m_text, 1);
    body().addWidget(m_followUp);
    body().addWidget(m_commands);
    setFocusProxy(m_text);

    connect(&m_selection, &Selection::callChanged, this, &ReplyPanel::refresh);
    connect(&m_selection, &Selection::runChanged, this, &ReplyPanel::showInput);
    connect(&controller, &Controller::choicesChanged, this, &ReplyPanel::showInput);
    connect(&controller, &Controller::taskChanged, this, &ReplyPanel::showInput);
    connect(m_text, &LinkedText::placeChosen, &controller, &Controller::visit);
    connect(m_followUp, &QLineEdit::returnPressed, this, [this] {
        if (!m_followUp->text().trimmed().isEmpty())
            m_controller.followUp(m_followUp->text());
        m_followUp->clear();
    });
    connect(&controller.runner(), &Runner::streamed, this, [this](const QString& text) {
        m_job.cancel();
        setNote(m_controller.setup().seat.name);
        setHeading(Tr::tr("Reply · arriving"));
        m_text->setPassages({{.text = text.right(4000)}});
        m_text->moveCursor(QTextCursor::End);
    });
    showInput();
    refresh();
}

void ReplyPanel::focusInput()
{
    (m_commands->isHidden() ? static_cast<QWidget*>(m_followUp) : m_commands)->setFocus(Qt::ShortcutFocusReason);
}

void ReplyPanel::refresh()
{
    // A preview has no reply, so the one before it stays in view.
    std::span<const CallId> calls = m_selection.callsUpToSelected();
    calls = calls.first(calls.size() - (m_selection.isPreview() ? 1 : 0));
    m_text->setPlaceholderText(
        calls.empty() ? Tr::tr("The model's replies, and at last its answer, appear here.")
                      : Tr::tr("The trace holds no text of this call's reply. Other calls may have theirs."));
    const QString model = calls.empty() ? QString() : m_selection.trace().calls[calls.back()].model;
    setNote(model == QLatin1String(ModelChoice::explorer) ? Tr::tr("offline explorer: a heuristic, not an LLM")
                                                          : modelTitle(model));
    setHeading(calls.empty() ? windowTitle() : Tr::tr("Reply · call %1").arg(numberOf(calls.back())));
    m_job.start([trace = m_selection.trace(), calls = std::vector(calls.begin(), calls.end())](const std::stop_token&) {
        return calls.empty() ? Passages() : passagesOf(trace, calls);
    });
}

void ReplyPanel::showInput()
{
    const RunState& run = m_selection.run();
    const bool isAnswered = m_controller.wouldRepeat();
    const bool takesCommands = run.workspace && m_controller.choices().byHand && !isAnswered;
    const bool becameUsersTurn = takesCommands && m_commands->isHidden();
    if ((m_followUp->hasFocus() && !isAnswered) || (m_commands->hasFocus() && !takesCommands))
        m_text->setFocus();
    m_followUp->setVisible(isAnswered);
    m_commands->setVisible(takesCommands);
    if (becameUsersTurn && m_selection.trace().task() == m_controller.task().trimmed())
        m_commands->setFocus();
}

} // namespace workset
