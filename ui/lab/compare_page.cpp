#include "core/base/tr.h"
#include "core/lab/compare.h"
#include "ui/lab/experiment_page.h"
#include "ui/lab/lab_fields.h"
#include "ui/lab/pages.h"

namespace workset {
namespace {

class ComparePage : public ExperimentPage {
public:
    explicit ComparePage(Controller& controller)
        : ExperimentPage(controller, {"compare", Tr::tr("Compare"),
                                      Tr::tr("On one task, which strategy admits least, which processes least, and "
                                             "which costs least?")}),
          m_source(add(Tr::tr("Compare"), choiceField({Tr::tr("New runs"), Tr::tr("Saved traces or logs")}),
                       Tr::tr("Run the main window's task now, or set finished runs side by side."))),
          m_strategies(
              add(Tr::tr("Strategies"), new StrategyChooser(controller, {"eager", "jit"}), StrategyChooser::help())),
          m_traces(add(Tr::tr("Traces or logs"), new PathField(PathField::Traces, Tr::tr("Two or more files")),
                       Tr::tr("Paths, with semicolons between them.")))
    {
        m_source->setObjectName("source");
        m_traces->setMinimumWidth(fontMetrics().height() * 36);
        const auto follow = [this] {
            m_strategies->parentWidget()->setVisible(!comparesSaved());
            m_traces->parentWidget()->setVisible(comparesSaved());
            setUses(comparesSaved() ? Uses::Nothing : Uses::Task);
        };
        connect(m_source, &QComboBox::currentIndexChanged, this, follow);
        m_source->setCurrentIndex(controller.selection().run().workspace ? 0 : 1);
        follow();
        if (const RunState& run = controller.selection().run(); !run.workspace)
            m_traces->setPaths({run.tracePath});
        if (const QString own = controller.choices().strategy.name; own != "eager" && own != "jit")
            m_strategies->setTicked(
                {"eager", "jit", presetNames().contains(own) ? own : QString(StrategyChooser::mainWindows)});
    }

    Result<Work> prepare() override
    {
        if (comparesSaved())
            return Work([paths = m_traces->paths()](Laboratory& lab) { return compareSaved(lab, paths); });
        const Result<std::vector<Strategy>> strategies = m_strategies->strategies();
        if (!strategies)
            return strategies.error();
        if (strategies->size() < 2)
            return Error{Tr::tr("Choose two or more strategies.")};
        return Work([request = CompareRequest{workspace(), task(), *strategies, controller().preferences().pace()}](
                        Laboratory& lab) { return compareStrategies(lab, request); });
    }

private:
    bool comparesSaved() const { return m_source->currentIndex() == 1; }

    QComboBox* m_source;
    StrategyChooser* m_strategies;
    PathField* m_traces;
};

} // namespace

ExperimentPage* makeComparePage(Controller& controller)
{
    return new ComparePage(controller);
}

} // namespace workset
