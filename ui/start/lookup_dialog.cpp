#include "ui/start/lookup_dialog.h"

#include "core/base/tr.h"
#include "ui/kit/row_list.h"

#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QVBoxLayout>

namespace workset {
namespace {

class LookupDialog : public QDialog {
public:
    LookupDialog(QWidget* parent, const QString& title, std::vector<LookupEntry> entries)
        : QDialog(parent), m_entries(std::move(entries)), m_filter(new QLineEdit), m_list(new RowList(2))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        resize(QSize(36, 28) * fontMetrics().height());
        m_filter->setObjectName("filter");
        m_filter->setAccessibleName(title);
        m_filter->setPlaceholderText(Tr::tr("Type part of a name, then press Enter"));
        m_list->setAccessibleName(Tr::tr("Commands"));
        m_list->setPlaceholder(Tr::tr("No command has those words. Try fewer."));
        m_list->setRootIsDecorated(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->setColumnWidth(1, 8 * fontMetrics().height());
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_filter);
        layout->addWidget(m_list, 1);
        connect(m_filter, &QLineEdit::textChanged, this, &LookupDialog::refill);
        connect(m_list, &RowList::itemClicked, this, &LookupDialog::choose);
        refill();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        QTreeWidgetItem* row = m_list->currentItem();
        const int key = event->key();
        if (row && (key == Qt::Key_Return || key == Qt::Key_Enter))
            choose(row);
        else if (row && (key == Qt::Key_Up || key == Qt::Key_Down))
            moveTo(key == Qt::Key_Up ? m_list->itemAbove(row) : m_list->itemBelow(row));
        else
            QDialog::keyPressEvent(event);
    }

private:
    void moveTo(QTreeWidgetItem* row)
    {
        if (row)
            m_list->showRow(row);
    }

    void refill()
    {
        const QStringList words = m_filter->text().split(u' ', Qt::SkipEmptyParts);
        m_shown.clear();
        for (const LookupEntry& entry : m_entries) {
            const QString text = QStringList{entry.title, entry.detail, entry.aside}.join(u' ');
            if (std::ranges::all_of(words,
                                    [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
                m_shown.push_back(&entry);
        }
        m_list->refill([this] {
            for (const LookupEntry* entry : m_shown) {
                auto* row = new QTreeWidgetItem(m_list);
                const QString detail =
                    entry->choose ? entry->detail : Tr::tr("%1 · not available now").arg(entry->detail);
                RowList::setCell(row, 0, entry->title,
                                 {.ink = entry->choose ? &Theme::text : &Theme::muted, .detail = detail});
                RowList::setCell(row, 1, entry->aside, {.ink = &Theme::muted});
                row->setTextAlignment(1, Qt::AlignRight);
            }
        });
        moveTo(m_list->topLevelItem(0));
    }

    void choose(QTreeWidgetItem* row)
    {
        if (const std::function<void()>& perform = m_shown.at(size_t(m_list->indexOfTopLevelItem(row)))->choose) {
            QTimer::singleShot(0, parent(), perform);
            accept();
        }
    }

    std::vector<LookupEntry> m_entries;
    std::vector<const LookupEntry*> m_shown;
    QLineEdit* m_filter;
    RowList* m_list;
};

} // namespace

void showLookup(QWidget* parent, const QString& title, std::vector<LookupEntry> entries)
{
    (new LookupDialog(parent, title, std::move(entries)))->open();
}

} // namespace workset
