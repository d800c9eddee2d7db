#pragma once

#include "ui/kit/candidate_list.h"
#include "ui/kit/panel.h"
#include "ui/kit/segments.h"
#include "ui/panels/card_list.h"
#include "ui/state/controller.h"
#include "ui/viewer/text_view.h"

#include <QPushButton>

namespace workset {

/// The viewer: the selected block, a file that is only being browsed, the call's whole request, or the
/// candidates that a block was chosen from.
class BlockPanel : public Panel {
    Q_OBJECT
public:
    enum Tab : quint8 { TextTab, TokensTab, RequestTab, CandidatesTab };

    explicit BlockPanel(Controller& controller);

    void showTab(Tab tab);

private:
    struct Page {
        QString title;
        QString facts;
        TextDocument document;
        QString path;
        BlockId block;
    };

    void refresh();
    void showPage(const Page& page);
    void showCandidates();
    Page blockPage(BlockId block) const;
    void browse(const FileSpan& place);
    /// The place that a line of the viewer shows or names.
    std::optional<FileSpan> placeAt(int line) const;
    void noteCursor(int line);

    Controller& m_controller;
    Selection& m_selection;
    Segments* m_tabs;
    LineLabel* m_title;
    LineLabel* m_facts;
    QPushButton* m_add;
    QPushButton* m_compare;
    TextView* m_view;
    CardList* m_cards;
    CandidateList* m_candidates;
    /// Its candidates stay while they are browsed.
    BlockId m_ranked;
    LatestJob<Page> m_job;
    /// The file whose line numbers the gutter shows.
    QString m_path;
    bool m_isLoading = false;
};

} // namespace workset
