#pragma once

#include "ui/kit/glossary.h"
#include "ui/kit/panel.h"
#include "ui/state/controller.h"

namespace workset {

/// The four figures up to the selected call, its window by kind, and the windows over time.
class TokensPanel : public Panel {
    Q_OBJECT
public:
    explicit TokensPanel(Controller& controller);

private:
    struct Figure {
        LineLabel* value = nullptr;
        LineLabel* basis = nullptr;
        LineLabel* aside = nullptr;
    };
    /// The same task under the other preset.
    struct Rival {
        QString strategy;
        Totals totals;
    };

    Figure addFigure(const QString& name, const QString& title, Term term);
    void refresh();
    void runRival();

    Controller& m_controller;
    Selection& m_selection;
    Figure m_window;
    Figure m_admitted;
    Figure m_processed;
    Figure m_cost;
    LatestJob<std::optional<Rival>> m_rivalJob;
    std::optional<Rival> m_rival;
    /// The run and the answer that the rival is for.
    std::pair<int, CallId> m_rivalFor;
};

} // namespace workset
