#pragma once

#include "core/tools/mcp/mcp_config.h"
#include "ui/kit/row_list.h"
#include "ui/state/controller.h"

#include <QBoxLayout>
#include <QPushButton>

namespace workset {

/// The user's MCP servers and those that the workspace names: adding, removing, approving and testing them.
class McpServersPage : public QWidget {
public:
    using ServerTools = std::vector<std::pair<McpServer, std::vector<ToolDefinition>>>;

    /// `changed` hears of every change and finished test, with the error if a change failed.
    McpServersPage(Controller& controller, const Workspace& workspace, std::function<void(const Result<>&)> changed);

    /// Those of the granted servers that have passed a test.
    ServerTools tools() const;
    qsizetype untested() const;
    const QStringList& problems() const { return m_offered.problems; }

private:
    struct Row {
        McpServer server;
        bool isFromWorkspace = false;
        bool isGranted = true;
    };
    struct Trial {
        QString server;
        QString version;
        Result<std::vector<ToolDefinition>> tools;
    };

    std::vector<Row> rows() const;
    std::optional<Row> chosenRow() const;
    QPushButton* addButton(const QString& name, const QString& text, void (McpServersPage::*action)());
    void fillList();
    void showChosen();
    Result<> change(const std::function<void(Grants&)>& change);
    void addServer();
    void approveServer();
    void removeServer();
    void testServer();

    Controller& m_controller;
    QString m_root;
    McpConfig m_offered;
    std::function<void(const Result<>&)> m_changed;
    /// By approvalOf, as is the one being tested.
    QHash<QString, Trial> m_trials;
    QString m_testing;
    RowList* m_list = new RowList(2);
    QLabel* m_outcome;
    QHBoxLayout* m_buttons = new QHBoxLayout;
    QPushButton* m_add = addButton("addServer", Tr::tr("Add…"), &McpServersPage::addServer);
    QPushButton* m_approve = addButton("approveServer", Tr::tr("Approve…"), &McpServersPage::approveServer);
    QPushButton* m_test = addButton("testServer", Tr::tr("Test"), &McpServersPage::testServer);
    QPushButton* m_remove = addButton("removeServer", {}, &McpServersPage::removeServer);
    LatestJob<Trial> m_job;
};

} // namespace workset
