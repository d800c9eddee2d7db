#pragma once

#include "core/base/json.h"
#include "tests/support/testing.h"

#include <QProcess>

namespace workset::testing {

/// A folder of repositories. In acme+shop, the tag "one" has round_tax in tax.py, and "two" has it in money/round.py.
class BenchRepos : public ScratchFolder {
public:
    BenchRepos()
    {
        write("acme+shop/mail.py", "def send_receipt(order):\n    smtp.deliver(order)\n");
        const QByteArray tax = "def round_tax(amount):\n    return int(amount)\n";
        write("acme+shop/tax.py", tax);
        git({"init"});
        commit("one");
        QFile::remove(path("acme+shop/tax.py"));
        write("acme+shop/money/round.py", tax);
        commit("two");
    }

    QByteArray git(const QStringList& arguments, const QByteArray& input = {}) const
    {
        QProcess process;
        process.setEnvironment({"PATH=" + qEnvironmentVariable("PATH"), "GIT_CONFIG_NOSYSTEM=1"});
        process.setWorkingDirectory(path("acme+shop"));
        process.start("git", QStringList{"-c", "user.name=Tester", "-c", "user.email=t@example.invalid"} + arguments);
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished() || process.exitCode() != 0)
            qFatal("git: %s", process.readAllStandardError().constData());
        return process.readAllStandardOutput().trimmed();
    }

    void commit(const QString& tag) const
    {
        git({"add", "-A"});
        git({"commit", "-m", tag});
        git({"tag", tag});
    }

    static QByteArray line(const char* id, const char* commit, const char* task, const char* gold,
                           const char* repo = "acme/shop")
    {
        const Json golds = Json::array({gold});
        return Json::object({{"id", id}, {"repo", repo}, {"commit", commit}, {"task", task}, {"gold", golds}}).dump() +
               '\n';
    }

    /// Two that the explorer gets right, and one whose fix lay elsewhere.
    static QByteArray threeTasks()
    {
        return line("a", "one", "round_tax() loses cents", "tax.py") +
               line("b", "two", "round_tax() loses cents", "money/round.py") +
               line("c", "one", "Receipts are never delivered", "tax.py");
    }
};

} // namespace workset::testing
