#include "ui/dialogs/recording_details.h"

#include "core/base/tr.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/row_list.h"

#include <QHeaderView>

namespace workset {
namespace {

Recording recordingOf(const Trace& trace)
{
    return trace.recordings.empty() ? Recording() : trace.recordings[trace.recordings.lastId()];
}

QString describeRoles(const Trace& trace)
{
    std::array<int, keyCount<CallRole>> calls{};
    for (const Call& call : trace.calls)
        calls.at(size_t(call.role)) += call.status == CallStatus::Ok ? 1 : 0;
    return Tr::tr("%1 of the main agent, %2 of subagents, %3 on the side")
        .arg(formatCount(calls[0]), formatCount(calls[1]), formatCount(calls[2]));
}

void fillEvents(RowList& list, const Trace& trace)
{
    for (EventId id{0}; trace.events.contains(id);) {
        const Event& event = trace.events[id];
        int times = 0;
        for (; trace.events.contains(id) && trace.events[id] == event; ++id.value)
            ++times;
        if (event.kind == EventKind::Stop)
            continue;
        auto* row = new QTreeWidgetItem(&list);
        const bool isWarning = event.kind == EventKind::Warning;
        RowList::setCell(row, 0,
                         isWarning         ? Tr::tr("warning")
                         : event.afterCall ? Tr::tr("after call %1").arg(numberOf(event.afterCall))
                                           : Tr::tr("at the start"),
                         {.ink = isWarning ? &Theme::bad : &Theme::muted});
        RowList::setCell(row, 1, describe(event.why) + (times > 1 ? QString(" ×%1").arg(times) : QString()));
        row->setData(0, Qt::UserRole, isWarning ? -1 : event.afterCall.value + 1);
    }
}

} // namespace

QString describeRecording(const Trace& trace)
{
    const Recording recording = recordingOf(trace);
    const bool hasRequests = std::ranges::any_of(trace.calls, [](const Call& call) { return !call.wire.empty(); });
    QStringList words{QString(recording.harness + u' ' + recording.version).trimmed(),
                      trace.source == TraceSource::Proxy ? Tr::tr("recorded by the proxy")
                      : hasRequests                      ? Tr::tr("imported requests")
                                                         : Tr::tr("from its log")};
    words.removeAll(QString());
    return words.join(" · ");
}

void showRecordingDetails(QWidget* parent, Controller& controller)
{
    const Trace& trace = controller.selection().trace();
    const Recording recording = recordingOf(trace);
    auto* dialog = new FormDialog(parent, Tr::tr("Recording"), describeRecording(trace), {});
    for (const auto& [label, text] :
         {std::pair(Tr::tr("Session"), recording.session), std::pair(Tr::tr("Folder"), recording.folder),
          std::pair(Tr::tr("File"), controller.selection().run().tracePath)}) {
        if (!text.isEmpty())
            dialog->add(label, new QLineEdit(text))->setReadOnly(true);
    }
    dialog->add(Tr::tr("Calls"), plainLabel(describeRoles(trace)));
    RowList* events = dialog->add({}, new RowList(2));
    events->setObjectName("recordingEvents");
    events->setRootIsDecorated(false);
    events->setUniformRowHeights(true);
    events->setAccessibleName(Tr::tr("Events"));
    events->setPlaceholder(Tr::tr("No retry, compaction, resume or warning."));
    events->setMinimumSize(40 * events->fontMetrics().height(), 12 * events->fontMetrics().height());
    events->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    events->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    fillEvents(*events, trace);
    QObject::connect(events, &RowList::currentItemChanged, dialog, [&controller](const QTreeWidgetItem* row) {
        if (row)
            controller.selection().selectCall(CallId{row->data(0, Qt::UserRole).toInt()});
    });
    dialog->start();
}

} // namespace workset
