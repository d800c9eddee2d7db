#include "ui/dialogs/catalogue_dialog.h"

#include "core/agent/admissions.h"
#include "core/base/language.h"
#include "core/tools/tool.h"
#include "ui/dialogs/catalogue_entries_page.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/grant_changes.h"
#include "ui/dialogs/mcp_servers_page.h"
#include "ui/kit/banner.h"
#include "ui/kit/segments.h"

#include <QCheckBox>
#include <QStackedWidget>

namespace workset {
namespace {

MeasuredCatalogue measureCatalogue(const Workspace& workspace, const Setup& setup,
                                   const McpServersPage::ServerTools& tools)
{
    CatalogueState state;
    for (const auto& [server, listed] : tools)
        state.servers().adopt(server, listed);
    const Profile& profile = setup.seat.profile;
    const Meter meter(profile.tokens);
    MeasuredCatalogue measured{
        state.view(workspace, setup.access.grants, setup.strategy.scaledTo(profile.inputRoom()), profile)};
    for (const CatalogueEntry& entry : measured.view->catalogue().entries())
        measured.tokens.insert(entry.name, measured.view->tokensOf(entry));
    measured.listingTokens = meter.of(measured.view->listing());
    measured.basis = meter.basisOf(measured.view->listing());
    return measured;
}

class CatalogueDialog : public FormDialog {
public:
    CatalogueDialog(QWidget* parent, Controller& controller, const Workspace& workspace)
        : FormDialog(parent, Tr::tr("Catalogue"), {}, {}), m_controller(controller), m_workspace(workspace),
          m_servers(new McpServersPage(controller, workspace, [this](const Result<>& change) { reloadAfter(change); })),
          m_job([this](const MeasuredCatalogue& catalogue) { adopt(catalogue); })
    {
        m_tabs->setObjectName("catalogueTabs");
        m_tabs->setAccessibleName(Tr::tr("View"));
        m_problems->setObjectName("catalogueProblems");
        m_problems->setAccessibleName(Tr::tr("Problems"));
        m_problems->setRootIsDecorated(false);
        m_problems->setPlaceholder(Tr::tr("Every file was read. Any that cannot be is listed here, with the cause."));
        m_outside->setObjectName("outsideFiles");
        m_outside->setChecked(controller.choices().grants.outsideFiles);
        auto* pages = new QStackedWidget;
        for (QWidget* page : std::initializer_list<QWidget*>{m_entries, m_servers, m_problems})
            pages->addWidget(page);
        pages->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        auto* column = new QVBoxLayout;
        column->setSpacing(8);
        column->addWidget(m_tabs, 0, Qt::AlignLeft);
        column->addWidget(m_notice);
        column->addWidget(pages, 1);
        column->addWidget(m_outside);
        form().addRow(column);
        setMinimumSize(QSize(50, 30) * fontMetrics().height());
        resize(QSize(68, 42) * fontMetrics().height());
        // Enter in the query must press nothing.
        for (QPushButton* button : findChildren<QPushButton*>())
            button->setAutoDefault(false);
        m_entries->setFocus();
        connect(m_tabs, &Segments::chosen, pages, &QStackedWidget::setCurrentIndex);
        connect(m_outside, &QCheckBox::clicked, this, [this](bool isOn) {
            reloadAfter(changeGrants(m_controller, [isOn](Grants& grants) { grants.outsideFiles = isOn; }));
        });
        reloadAfter({});
    }

private:
    void reloadAfter(const Result<>& change)
    {
        showError(change ? QString() : change.error().message);
        m_outside->setChecked(m_controller.choices().grants.outsideFiles);
        Setup setup = m_controller.setup();
        setup.access.grants = m_controller.choices().grants;
        if (const Result<Strategy> hybrid = loadStrategy("hybrid", toolNames()); hybrid && !setup.strategy.catalogue) {
            m_notice->showNotice(Tr::tr("%1 has no catalogue, so it sends none of this. This is what %2 would have.")
                                     .arg(translatedData(setup.strategy.title), translatedData(hybrid->title)),
                                 Tr::tr("Switch to %1").arg(translatedData(hybrid->title)), [this] {
                                     m_controller.chooseStrategy("hybrid");
                                     reloadAfter({});
                                 });
            setup.strategy = *hybrid;
        } else if (const auto untested = int(m_servers->untested()); untested > 0) {
            m_notice->showNotice(
                Tr::tr("The tools of %Ln MCP server(s) are not shown here until tested.", nullptr, untested));
        } else {
            m_notice->dismiss();
        }
        m_job.start([workspace = m_workspace, setup, tools = m_servers->tools()](const std::stop_token&) {
            return measureCatalogue(workspace, setup, tools);
        });
    }

    void adopt(const MeasuredCatalogue& catalogue)
    {
        const RunState& run = m_controller.selection().run();
        m_entries->setCatalogue(catalogue, admittedIn(run.snapshot.trace, run.history));
        m_problems->refill([&] {
            for (const Refusal& refusal : catalogue.view->catalogue().refused())
                RowList::setCell(new QTreeWidgetItem(m_problems), 0, refusal.path, {.detail = refusal.cause});
            for (const QString& problem : m_servers->problems())
                RowList::setCell(new QTreeWidgetItem(m_problems), 0, Tr::tr("An MCP server"), {.detail = problem});
        });
        const int problems = m_problems->topLevelItemCount();
        m_tabs->setText(2, Tr::tr("Problems") + (problems > 0 ? " · " + formatCount(problems) : QString()));
    }

    Controller& m_controller;
    Workspace m_workspace;
    Segments* m_tabs = new Segments(
        Segments::Quiet,
        {{Tr::tr("Entries"), Tr::tr("The skills, tools, subagent types and policies that the model can be given")},
         {Tr::tr("MCP servers"), Tr::tr("Programs that offer more tools, by the Model Context Protocol")},
         {Tr::tr("Problems"), Tr::tr("Files and servers that could not be read")}});
    Banner* m_notice = new Banner;
    CatalogueEntriesPage* m_entries = new CatalogueEntriesPage;
    McpServersPage* m_servers;
    RowList* m_problems = new RowList;
    QCheckBox* m_outside =
        new QCheckBox(Tr::tr("Also read instructions, rules and skills above the workspace and in my home folder"));
    LatestJob<MeasuredCatalogue> m_job;
};

} // namespace

void showCatalogue(QWidget* parent, Controller& controller)
{
    const std::optional<Workspace>& workspace = controller.selection().run().workspace;
    if (!workspace)
        return emit controller.problem(
            Tr::tr("A catalogue belongs to a workspace. Open a folder, or resume this trace."));
    (new CatalogueDialog(parent, controller, *workspace))->start();
}

} // namespace workset
