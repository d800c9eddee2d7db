#pragma once

#include "core/tools/catalogue/catalogue_view.h"
#include "ui/kit/line_label.h"
#include "ui/kit/row_list.h"
#include "ui/kit/wrapped_label.h"
#include "ui/viewer/text_view.h"

#include <QLineEdit>

namespace workset {

/// A catalogue with its sizes, which are worked out off the GUI thread.
struct MeasuredCatalogue {
    std::shared_ptr<const CatalogueView> view;
    QHash<QString, Tokens> tokens;
    Tokens listingTokens = 0;
    Basis basis = Basis::Estimated;
};

/// The entries by kind, or ranked for a query, beside the text of the chosen one.
class CatalogueEntriesPage : public QWidget {
public:
    CatalogueEntriesPage();

    /// `admitted` are the names that the run has been given.
    void setCatalogue(const MeasuredCatalogue& catalogue, const QStringList& admitted);

private:
    QString totals() const;
    void fillList();
    void addKinds();
    void addRanking();
    void addDivider(const QString& text);
    QTreeWidgetItem* addRow(const CatalogueEntry& entry);
    void showChosen();

    MeasuredCatalogue m_catalogue;
    QStringList m_admitted;
    WrappedLabel* m_totals = new WrappedLabel({}, font());
    QLineEdit* m_query = new QLineEdit;
    RowList* m_list = new RowList(3);
    LineLabel* m_caption = new LineLabel(smallFont(), &Theme::muted);
    TextView* m_text = new TextView;
};

} // namespace workset
