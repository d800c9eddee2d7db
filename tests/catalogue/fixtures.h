#pragma once

#include "core/base/text.h"
#include "core/tools/access.h"
#include "tests/support/testing.h"

namespace workset::testing {

/// The mock server, with a diary of its starts and of all that it heard.
struct MockMcp {
    explicit MockMcp(const QString& manner = "handshake")
        : server{"mock", MOCK_MCP_SERVER, {manner, folder.write("diary", {})}}
    {}

    QByteArray diary() const { return must(readBytes(folder.path("diary"), 1'000'000)); }
    qsizetype starts() const { return diary().count("started "); }
    /// Zombies do not count: reaping an orphan is up to the system.
    int running() const
    {
        int count = 0;
        for (const QByteArray& line : diary().split('\n')) {
            QFile status("/proc/" + QString::fromUtf8(line.mid(8)) + "/stat");
            count += line.startsWith("started ") && status.open(QFile::ReadOnly) && !status.readAll().contains(") Z ");
        }
        return count;
    }
    QByteArray config() const
    {
        const Json written = Json::object({{"command", server.command}, {"args", server.arguments}});
        return Json::object({{"mcpServers", Json::object({{"mock", written}})}}).dump();
    }

    ScratchFolder folder;
    McpServer server;
};

/// One or more entries of each kind that files can give, and a.txt.
struct CatalogueFolder : ScratchFolder {
    CatalogueFolder()
    {
        write("a.txt", QByteArray("The cat sat on the mat, and looked at the hat.\n").repeated(200));
        write(".claude/skills/pdf/SKILL.md", "---\ndescription: Fill in PDF forms\n---\nFlatten $ARGUMENTS last.\n");
        write(".claude/skills/pdf/notes/fields.md", "Fields have names.\n");
        write(".claude/skills/pdf/.env", "KEY=hunter2\n");
        write(".agents/skills/ops/release/SKILL.md",
              "---\nname: release\ndescription: Tag a version and write its changelog\n---\n" +
                  QByteArray("Check that the build is green before tagging.\n").repeated(100));
        write(".claude/skills/deploy/SKILL.md",
              "---\ndescription: Ship it\ndisable-model-invocation: true\n---\nPush the button.\n");
        write(".claude/agents/reviewer.md",
              "---\ndescription: Reviews changes\ntools: Read, Write, mcp__mock__echo\n---\nYou review code.\n");
        write(".cursor/rules/sql.mdc", "---\ndescription: Writing database queries\n---\nBind every parameter.\n");
        write(".cursor/rules/tone.mdc", "---\nalwaysApply: false\n---\nBe brief.\n");
    }
};

} // namespace workset::testing
