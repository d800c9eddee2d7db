#include "core/lab/fleet/fleet.h"
#include "core/lab/number_list.h"
#include "core/lab/replay/cache_terms.h"
#include "ui/kit/column_help.h"
#include "ui/lab/experiment_page.h"
#include "ui/lab/lab_fields.h"
#include "ui/lab/pages.h"
#include "ui/lab/typed_field.h"

#include <QMenu>

namespace workset {
namespace {

/// A button with a menu in which values of an enumeration are ticked.
template <Keyed E>
class TickedValues : public QPushButton {
public:
    TickedValues(const QString& name, const std::vector<E>& ticked)
    {
        setObjectName(name);
        setAutoDefault(false);
        setMenu(new QMenu(this));
        for (size_t i = 0; i < keyCount<E>; ++i) {
            QAction* action = menu()->addAction(nameOf(E(i)));
            action->setCheckable(true);
            action->setChecked(std::ranges::count(ticked, E(i)) > 0);
            connect(action, &QAction::toggled, this, [this] { showTicked(); });
        }
        showTicked();
    }

    std::vector<E> values() const
    {
        std::vector<E> ticked;
        for (size_t i = 0; i < keyCount<E>; ++i) {
            if (menu()->actions().at(qsizetype(i))->isChecked())
                ticked.push_back(E(i));
        }
        return ticked;
    }

private:
    void showTicked()
    {
        const std::vector<E> ticked = values();
        setText(ticked.empty()       ? Tr::tr("None")
                : ticked.size() == 1 ? nameOf(ticked.front())
                                     : Tr::tr("%1 +%2").arg(nameOf(ticked.front())).arg(ticked.size() - 1));
    }
};

class FleetPage : public ExperimentPage {
public:
    explicit FleetPage(Controller& controller)
        : ExperimentPage(controller, {"fleet", Tr::tr("Team cache"),
                                      Tr::tr("How much does a team gain from sharing a provider's cache, and what in "
                                             "the prefix takes that away?")}),
          m_source(
              add(Tr::tr("Sessions"),
                  choiceField({Tr::tr("Runs of the task"), Tr::tr("Runs on three files"), Tr::tr("Recorded traces")}),
                  Tr::tr("What the engineers' sessions repeat. Runs use the main window's strategy."))),
          m_traces(add(Tr::tr("Traces or logs"), new PathField(PathField::Traces, Tr::tr("Two or more users' files")),
                       Tr::tr("Paths, with semicolons between them."))),
          m_lines(add(Tr::tr("Personal lines"), new TickedValues("lines", FleetPlan().personal.front()),
                      Tr::tr("What each engineer's environment block tells."))),
          m_places(add(Tr::tr("Where they sit"), new TickedValues("places", FleetPlan().places),
                       Tr::tr("Where in the request the personal lines go. Nothing after them can be shared."))),
          m_sizes(add(Tr::tr("Team sizes"), new NumbersField("1, 10, 100, 1000", 1, FleetPlan::mostSessionsADay),
                      explainColumn("engineers"))),
          m_sessions(add(Tr::tr("Sessions a day"), new NumbersField("1", 1, FleetPlan::mostSessionsADay),
                         Tr::tr("For each engineer. Give several to compare them."))),
          m_lifetimes(add(Tr::tr("Cache lifetimes"), new TypedField("lifetimes", {"5m", "1h", "5m, 1h"}, 8),
                          entryOf(Term::CacheLifetime).explanation)),
          m_hours(add(Tr::tr("Day"), numberField(int(FleetPlan().hours), 1, 24, Tr::tr(" h")),
                      Tr::tr("The hours over which the day's sessions are spread."))),
          m_seed(add(Tr::tr("Seed"), numberField(1, 1, 9999), entryOf(Term::Seed).explanation))
    {
        m_source->setObjectName("source");
        m_sizes->setObjectName("sizes");
        m_traces->setMinimumWidth(fontMetrics().height() * 20);
        m_sizes->setFixedWidth(fontMetrics().height() * 8);
        m_sessions->setFixedWidth(fontMetrics().height() * 5);
        m_lifetimes->lineEdit()->setPlaceholderText(Tr::tr("The profile's"));
        connect(m_source, &QComboBox::currentIndexChanged, this, [this] { followSource(); });
        const bool hasTask = !controller.task().trimmed().isEmpty();
        m_source->setCurrentIndex(!controller.selection().run().workspace ? Recorded : hasTask ? OwnTask : MadeTasks);
        followSource();
    }

    Result<Work> prepare() override
    {
        const Result<std::vector<int>> sizes = wholeNumbers<int>(m_sizes->numbers());
        const Result<std::vector<int>> sessions = sizes ? wholeNumbers<int>(m_sessions->numbers()) : sizes;
        if (!sessions)
            return sessions.error();
        FleetPlan plan{*sizes,    {m_lines->values()},      m_places->values(),      {},
                       *sessions, double(m_hours->value()), quint64(m_seed->value())};
        const Result<> read = m_lifetimes->read(plan.lifetimes, parseLifetimes);
        if (const Result<> checked = read ? plan.check() : read; !checked)
            return checked.error();
        if (m_source->currentIndex() == Recorded) {
            return Work([plan, paths = m_traces->paths()](Laboratory& lab) {
                const Result<std::vector<NamedRun>> runs = loadRuns(paths, lab.options().observer.stop);
                return runs ? runRecordedFleet(lab, *runs, plan) : runs.error();
            });
        }
        const QStringList tasks = m_source->currentIndex() == OwnTask ? QStringList(task()) : QStringList();
        return Work([plan, tasks, folder = workspace(), strategy = controller().setup().strategy](Laboratory& lab) {
            return runFleet(lab, folder, tasks, strategy, plan);
        });
    }

private:
    enum Source : quint8 { OwnTask, MadeTasks, Recorded };

    void followSource()
    {
        const int source = m_source->currentIndex();
        m_traces->parentWidget()->setVisible(source == Recorded);
        m_lines->parentWidget()->setVisible(source != Recorded);
        m_places->parentWidget()->setVisible(source != Recorded);
        setUses(source == Recorded ? Uses::Nothing : source == OwnTask ? Uses::Task : Uses::Workspace);
    }

    QComboBox* m_source;
    PathField* m_traces;
    TickedValues<EnvironmentLine>* m_lines;
    TickedValues<PersonalPlace>* m_places;
    NumbersField* m_sizes;
    NumbersField* m_sessions;
    TypedField* m_lifetimes;
    QSpinBox* m_hours;
    QSpinBox* m_seed;
};

} // namespace

ExperimentPage* makeFleetPage(Controller& controller)
{
    return new FleetPage(controller);
}

} // namespace workset
