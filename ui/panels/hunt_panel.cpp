#include "ui/panels/hunt_panel.h"

#include "core/base/tr.h"
#include "core/context/block_text.h"
#include "ui/kit/painting.h"

#include <QApplication>
#include <QClipboard>

namespace workset {

HuntPanel::HuntPanel(Controller& controller)
    : Panel("hunt", Tr::tr("Hunt"),
            Tr::tr("Your bookmarks, and a log or stack trace whose frames open the files. The model sees none of it "
                   "unless you add the log.")),
      m_controller(controller), m_bookmarks(new RowList), m_logView(new LinkedText), m_addLog(new QPushButton),
      m_job([this](const PricedLog& log) {
          m_logView->setPassages({log.passage});
          m_addLog->setText(log.price);
          m_addLog->show();
      })
{
    m_bookmarks->setAccessibleName(Tr::tr("Bookmarks"));
    m_bookmarks->setRootIsDecorated(false);
    m_logView->setObjectName("log");
    m_logView->setAccessibleName(Tr::tr("Pasted log"));
    m_logView->setPlaceholderText(Tr::tr("Paste a log or a stack trace, and its frames become links."));
    auto* paste = new QPushButton(Tr::tr("Paste log"));
    m_addLog->setObjectName("addLog");
    m_addLog->setToolTip(plainTip(Tr::tr("Put the log in the next request. The figure is its tokens.")));
    m_addLog->hide();
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {paste, m_addLog}) {
        button->setFont(smallFont());
        buttons->addWidget(button);
    }
    buttons->addStretch();
    body().addWidget(m_bookmarks, 1);
    body().addWidget(m_logView, 1);
    body().addLayout(buttons);
    setFocusProxy(m_bookmarks);

    connect(paste, &QPushButton::clicked, this, &HuntPanel::pasteLog);
    connect(m_addLog, &QPushButton::clicked, this, [this] { m_controller.addText(m_log); });
    connect(m_logView, &LinkedText::placeChosen, &controller, &Controller::visit);
    connect(&controller.selection(), &Selection::runChanged, this, &HuntPanel::showBookmarks);
    showBookmarks();
    const auto open = [this](const QTreeWidgetItem* row) {
        const Bookmark bookmark = bookmarkOf(row);
        m_controller.visit({bookmark.path, bookmark.line, bookmark.line});
    };
    connect(m_bookmarks, &RowList::itemClicked, this, open);
    connect(m_bookmarks, &RowList::itemActivated, this, open);
    connect(m_bookmarks, &RowList::buttonClicked, this, [this](const QTreeWidgetItem* row) {
        Bookmark bookmark = bookmarkOf(row);
        bookmark.removed = true;
        m_controller.setBookmark(bookmark);
    });
}

void HuntPanel::pasteLog()
{
    m_log = QApplication::clipboard()->text().replace("\r\n", "\n");
    if (m_log.trimmed().isEmpty())
        return emit m_controller.problem(Tr::tr("The clipboard holds no text. Copy a log or a stack trace first."));
    m_job.start([log = m_log, files = m_controller.selection().files(),
                 meter = Meter(m_controller.setup().seat.profile.tokens)](const std::stop_token&) {
        const Block block = pastedBlock(log);
        // A stack trace is usually at the end of a long log.
        constexpr qsizetype mostShown = 16'000;
        const QString shown = log.right(mostShown);
        return PricedLog{
            {.heading = shown.size() < log.size() ? QString("…") : QString(),
             .text = shown,
             .citations = findCitations(shown, files),
             .isCode = true},
            Tr::tr("Add (%1, %2)").arg(formatCount(meter.of(block)), nameOf(meter.basisOf(block.content)))};
    });
}

void HuntPanel::showBookmarks()
{
    const Trace& trace = m_controller.selection().trace();
    m_addLog->setEnabled(m_controller.isEditable());
    m_bookmarks->setPlaceholder(m_controller.selection().run().workspace
                                    ? Tr::tr("No bookmarks. Ctrl+B marks the line at the viewer's cursor.")
                                    : Tr::tr("No bookmarks. Lines can be marked while a folder is open."));
    m_bookmarks->refill([&] {
        for (BookmarkId id{0}; trace.bookmarks.contains(id); ++id.value) {
            const Bookmark& bookmark = trace.bookmarks[id];
            if (bookmark.removed)
                continue;
            auto* row = new QTreeWidgetItem(m_bookmarks);
            const QString place = bookmark.path + u':' + QString::number(bookmark.line);
            RowList::setCell(row, 0, place.section(u'/', -1),
                             {.elidesMiddle = true,
                              .detail = bookmark.note.isEmpty() ? bookmark.text.trimmed() : bookmark.note,
                              .button = m_controller.selection().run().workspace ? QString("×") : QString()});
            row->setToolTip(0, place + u'\n' + bookmark.text + u'\n' + bookmark.note);
            row->setData(0, Qt::UserRole, id.value);
        }
    });
}

Bookmark HuntPanel::bookmarkOf(const QTreeWidgetItem* row) const
{
    return m_controller.selection().trace().bookmarks[BookmarkId{row->data(0, Qt::UserRole).toInt()}];
}

} // namespace workset
