#include "ui/dialogs/mcp_servers_page.h"

#include "core/tools/mcp/mcp_client.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/grant_changes.h"

#include <QHeaderView>

namespace workset {

McpServersPage::McpServersPage(Controller& controller, const Workspace& workspace,
                               std::function<void(const Result<>&)> changed)
    : m_controller(controller), m_root(workspace.root()), m_offered(offeredServers(workspace)),
      m_changed(std::move(changed)), m_outcome(plainLabel({})), m_job([this](const Trial& trial) {
          m_trials.insert(trial.server, trial);
          m_testing.clear();
          fillList();
          m_changed({});
      })
{
    m_list->setObjectName("mcpServers");
    m_list->setAccessibleName(Tr::tr("MCP servers"));
    m_list->setRootIsDecorated(false);
    m_list->setPlaceholder(Tr::tr("No servers yet. Add one to give the catalogue its tools."));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->setColumnWidth(1, fontMetrics().height() * 16);
    m_outcome->setObjectName("serverOutcome");
    m_buttons->setSpacing(8);
    m_buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(plainLabel(Tr::tr("A server is a program that runs with all your rights. Yours start with the "
                                        "first call under a strategy that has a catalogue. One that the workspace "
                                        "names needs your approval.")));
    column->addWidget(m_list, 1);
    column->addWidget(m_outcome);
    column->addLayout(m_buttons);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] { showChosen(); });
    fillList();
}

McpServersPage::ServerTools McpServersPage::tools() const
{
    ServerTools all;
    for (const Row& row : rows()) {
        const auto trial = m_trials.constFind(approvalOf(row.server));
        if (row.isGranted && trial != m_trials.cend() && trial->tools)
            all.emplace_back(row.server, *trial->tools);
    }
    return all;
}

qsizetype McpServersPage::untested() const
{
    return std::ranges::count_if(
        rows(), [&](const Row& row) { return row.isGranted && !m_trials.contains(approvalOf(row.server)); });
}

std::vector<McpServersPage::Row> McpServersPage::rows() const
{
    const Grants& grants = m_controller.choices().grants;
    std::vector<Row> all;
    for (const McpServer& server : grants.servers)
        all.push_back({server});
    for (const McpServer& server : m_offered.servers) {
        if (std::ranges::count(grants.servers, server.name, &McpServer::name) == 0)
            all.push_back({server, true, grants.approvedServers.contains(approvalOf(server))});
    }
    return all;
}

std::optional<McpServersPage::Row> McpServersPage::chosenRow() const
{
    const std::vector<Row> all = rows();
    const auto position = size_t(m_list->indexOfTopLevelItem(m_list->currentItem()));
    return position < all.size() ? std::optional(all[position]) : std::nullopt;
}

QPushButton* McpServersPage::addButton(const QString& name, const QString& text, void (McpServersPage::*action)())
{
    QPushButton* button = actionButton(name, text, std::bind_front(action, this));
    m_buttons->addWidget(button);
    return button;
}

void McpServersPage::fillList()
{
    const int chosen = std::max(0, m_list->indexOfTopLevelItem(m_list->currentItem()));
    m_list->refill([this] {
        for (const Row& row : rows()) {
            auto* item = new QTreeWidgetItem(m_list);
            RowList::setCell(item, 0, row.server.name, {.detail = commandLineOf(row.server)});
            const QString key = approvalOf(row.server);
            const auto trial = m_trials.constFind(key);
            const bool wasTested = row.isGranted && trial != m_trials.cend();
            const QString state = !row.isGranted     ? Tr::tr("not approved")
                                  : key == m_testing ? Tr::tr("starting…")
                                  : !wasTested       ? Tr::tr("not tested")
                                  : trial->tools     ? Tr::tr("%Ln tool(s)", nullptr, int(trial->tools->size()))
                                                     : Tr::tr("failed");
            RowList::setCell(item, 1, state,
                             {.ink = !wasTested     ? &Theme::text
                                     : trial->tools ? &Theme::good
                                                    : &Theme::bad,
                              .detail = row.isFromWorkspace ? Tr::tr("named by the workspace's .mcp.json")
                                                            : Tr::tr("yours, in every workspace")});
        }
    });
    if (const int count = m_list->topLevelItemCount(); count > 0)
        m_list->showRow(m_list->topLevelItem(std::min(chosen, count - 1)));
    showChosen();
}

void McpServersPage::showChosen()
{
    const std::optional<Row> row = chosenRow();
    m_approve->setVisible(row && !row->isGranted);
    m_test->setEnabled(row && row->isGranted);
    m_remove->setEnabled(row && row->isGranted);
    m_remove->setText(row && row->isFromWorkspace && row->isGranted ? Tr::tr("Withdraw approval") : Tr::tr("Remove"));
    const auto trial = m_trials.constFind(row && row->isGranted ? approvalOf(row->server) : QString());
    m_outcome->setText(trial == m_trials.cend() ? QString()
                       : trial->tools
                           ? Tr::tr("It speaks MCP %1. Its tools are under Entries.").arg(trial->version)
                           : describe({Rule::ServerFailed, {row->server.name, trial->tools.error().message}}));
}

Result<> McpServersPage::change(const std::function<void(Grants&)>& change)
{
    Result<> done = changeGrants(m_controller, change);
    fillList();
    m_changed(done);
    return done;
}

void McpServersPage::addServer()
{
    auto* form = new FormDialog(this, Tr::tr("Add an MCP server"),
                                Tr::tr("The command is saved, so put no key in it: name its variable below.\n"
                                       "${workspaceFolder} stands for the open folder."),
                                Tr::tr("Add"));
    const auto addField = [&](const char* objectName, const QString& label, const QString& example,
                              const QString& help) {
        QLineEdit* field = form->add(label, new QLineEdit, help);
        field->setObjectName(objectName);
        field->setPlaceholderText(example);
        field->setMinimumWidth(fontMetrics().height() * 28);
        return field;
    };
    const QLineEdit* name = addField("serverName", Tr::tr("Name"), "git",
                                     Tr::tr("A short name of your choice, which its tools are listed under."));
    const QLineEdit* command =
        addField("serverCommand", Tr::tr("Command"), "uvx mcp-server-git --repository ${workspaceFolder}",
                 Tr::tr("The program that is the server, with its arguments."));
    const QLineEdit* variables =
        addField("serverVariables", Tr::tr("Variables"), Tr::tr("Names that it may inherit, such as GITHUB_TOKEN"),
                 Tr::tr("Environment variables to pass on to it. Only their names are saved."));
    form->start([this, name, command, variables]() -> Result<> {
        Result<McpServer> server = serverRunning(name->text(), command->text());
        if (!server)
            return server.error();
        if (variables->text().contains(u'=') || server->command.contains(u'='))
            return Error{Tr::tr("Give only the names of variables. Their values come from the environment that Workset "
                                "was started in.")};
        if (std::ranges::count(m_controller.choices().grants.servers, server->name, &McpServer::name) > 0)
            return Error{Tr::tr("There is already a server named %1.").arg(server->name)};
        server->variables = variables->text().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
        Result<> added = change([&](Grants& grants) { grants.servers.push_back(*server); });
        m_list->setCurrentItem(m_list->topLevelItem(int(m_controller.choices().grants.servers.size()) - 1));
        return added;
    });
}

void McpServersPage::approveServer()
{
    const McpServer server = chosenRow().value_or(Row()).server;
    auto* form = new FormDialog(this, Tr::tr("Approve an MCP server"),
                                Tr::tr("The workspace names this command as “%1”. It would run in the workspace's "
                                       "folder with all your rights. If the command changes, you are asked again.")
                                    .arg(server.name),
                                Tr::tr("Approve"));
    QPlainTextEdit* command = form->addText({}, commandLineOf(server), 6);
    command->setReadOnly(true);
    form->start([this, approval = approvalOf(server)] {
        return change([&](Grants& grants) { grants.approvedServers += approval; });
    });
}

void McpServersPage::removeServer()
{
    const McpServer server = chosenRow().value_or(Row()).server;
    std::ignore = change([&](Grants& grants) {
        grants.approvedServers.removeAll(approvalOf(server));
        std::erase_if(grants.servers, [&](const McpServer& other) { return other.name == server.name; });
    });
}

void McpServersPage::testServer()
{
    const McpServer server = chosenRow().value_or(Row()).server;
    const double seconds = m_controller.setup().strategy.catalogue.value_or(CatalogueRule()).startSeconds;
    m_testing = approvalOf(server);
    m_trials.remove(m_testing);
    m_job.start([server, root = m_root, seconds](const std::stop_token& stop) {
        McpClient client(server, root);
        Result<std::vector<ToolDefinition>> tools = client.listTools(seconds, stop);
        return Trial{approvalOf(server), client.version(), std::move(tools)};
    });
    fillList();
}

} // namespace workset
