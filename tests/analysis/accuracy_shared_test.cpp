#include "core/analysis/profile_library.h"
#include "core/base/text.h"
#include "core/wire/codec.h"
#include "tests/analysis/recorded_request.h"
#include "tests/analysis/trace_builder.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>
#include <numeric>

using namespace workset;
using namespace workset::testing;

namespace {

std::vector<Json> recordedLines(const QString& file)
{
    const QByteArray text = must(readText(sharedPath("recorded/" + file)));
    std::vector<Json> lines;
    for (const QByteArrayView line : splitLines(text))
        lines.push_back(must(Json::parse(line)));
    return lines;
}

class Replay {
public:
    /// A call that does not continue the last one starts a conversation, and shares only the calibration.
    CallFigures add(Api api, const Json& body, const Usage& usage, bool continues)
    {
        const DecodedRequest decoded = must(codecFor(api).decodeRequest(body));
        const Call call{.parent = continues ? m_recorder.trace().calls.lastId() : CallId(),
                        .model = decoded.model,
                        .cacheScope = decoded.model,
                        .profile = m_recorder.intern(documentOf(m_profiles.forModel(decoded.model, false))),
                        .reported = usage};
        const CallId id = recordRequest(m_recorder, call, decoded.request);
        must(m_analyzer.update(m_recorder.trace()));
        return m_analyzer.snapshot().figures[id];
    }

    /// The last call's size by its profile alone.
    Tokens uncalibrated() const
    {
        const Trace& trace = m_recorder.trace();
        const Meter meter(m_analyzer.snapshot().profileOf(trace.calls.lastId()).tokens);
        const std::vector<Tokens> sizes = meter.sizes(trace, trace.windowOf(trace.calls.lastId()));
        return std::accumulate(sizes.begin(), sizes.end(), Tokens(0));
    }

private:
    ProfileLibrary m_profiles;
    Recorder m_recorder{TraceSource::Import};
    Analyzer m_analyzer;
};

/// Absolute errors in percent.
struct EstimateErrors {
    void add(Tokens estimate, Tokens truth) { all.push_back(100 * std::abs(double(estimate) / double(truth) - 1)); }
    double quantile(double share)
    {
        std::ranges::sort(all);
        return all.at(size_t(std::ceil(share * double(all.size()))) - 1);
    }

    std::vector<double> all;
};

struct Accuracy {
    void print(const QString& name)
    {
        qInfo("%s, %zu estimates, median / 90th percentile: %.1f%% / %.1f%% before calibration, %.1f%% / %.1f%% after",
              qPrintable(name), before.all.size(), before.quantile(0.5), before.quantile(0.9), after.quantile(0.5),
              after.quantile(0.9));
    }

    EstimateErrors before;
    EstimateErrors after;
};

} // namespace

class AccuracySharedTest : public QObject {
    Q_OBJECT
private slots:
    void simulatedCacheReadsFollowTheReportedOnes()
    {
        int coldFiles = 0;
        int coldCalls = 0;
        double worst = 0;
        for (const QString& file : QDir(sharedPath("recorded")).entryList({"calls-*"})) {
            const Api api = file.contains("anthropic") ? Api::Anthropic
                            : file.contains("chat")    ? Api::Chat
                                                       : Api::Responses;
            const std::vector<Json> calls = recordedLines(file);
            const bool startsCold = usageFrom(api, calls.front()["usage"]).value().cacheRead == 0;
            coldFiles += startsCold;
            Replay replay;
            for (const Json& call : calls) {
                const CallFigures figures =
                    replay.add(api, call["request"], usageFrom(api, call["usage"]).value(), true);
                if (api != Api::Anthropic)
                    qInfo("%s: counted %lld, reported %lld", qPrintable(file), figures.expected, figures.window);
                if (!startsCold)
                    continue;
                const Tokens gap = std::abs(figures.simulated.read - figures.usage.cacheRead.value());
                worst = std::max(worst, 100 * double(gap) / double(figures.window));
                QVERIFY2(worst <= 5, qPrintable(file));
                QVERIFY2(!figures.cacheBreak, qPrintable(file));
                ++coldCalls;
            }
        }
        qInfo("%d calls in %d recordings that start cold: at most %.2f points apart", coldCalls, coldFiles, worst);
        QVERIFY(coldFiles > 0);
    }

    void claudeRequests()
    {
        static const QRegularExpression newerTokenizer("opus-(4-[78]|5)");
        for (const QString& file : QStringList{"tokens-claude-rig.jsonl", "tokens-claude-pydantic.jsonl"}) {
            Replay replay;
            std::map<QString, Accuracy> generations;
            for (const Json& line : recordedLines(file)) {
                const Tokens total = line["total_input_tokens"].integer().value();
                const CallFigures figures = replay.add(Api::Anthropic, line["request"], {.fresh = total}, false);
                const bool isNewer = line["request"]["model"].string().contains(newerTokenizer);
                Accuracy& accuracy = generations[isNewer ? QString("4.7 on") : QString("up to 4.6")];
                accuracy.before.add(replay.uncalibrated(), total);
                accuracy.after.add(figures.expected, total);
            }
            for (auto& [generation, accuracy] : generations)
                accuracy.print(file + ", " + generation);
            QVERIFY(generations.at("up to 4.6").before.quantile(0.5) < 15);
        }
    }

    void claudeGrowthOnRealCode()
    {
        // The log lacks the system prompt and the tools, so only the growth from call to call can be checked.
        Replay replay;
        Accuracy accuracy;
        Json messages = Json::array();
        QString lastReply;
        std::optional<Tokens> unlogged;
        Tokens lastWindow = 0;
        Tokens lastUncalibrated = 0;
        for (const Json& line : recordedLines("claude-code-explore-1.jsonl")) {
            const Json message = line["message"];
            if (message.contains("usage") && message["id"].string() != lastReply) {
                lastReply = message["id"].string();
                const Json body = Json::object({{"model", message["model"]}, {"messages", messages}});
                const Tokens total = usageFrom(Api::Anthropic, message["usage"]).value().input();
                if (!unlogged) {
                    // With no usage, this call teaches nothing; its own estimate stands in for its report.
                    lastWindow = lastUncalibrated = replay.add(Api::Anthropic, body, {}, false).window;
                    unlogged = total - lastWindow;
                } else {
                    const CallFigures figures = replay.add(Api::Anthropic, body, {.fresh = total - *unlogged}, true);
                    accuracy.before.add(replay.uncalibrated() - lastUncalibrated, figures.window - lastWindow);
                    accuracy.after.add(figures.expected - lastWindow, figures.window - lastWindow);
                    lastWindow = figures.window;
                    lastUncalibrated = replay.uncalibrated();
                }
            }
            if (message.isObject())
                messages.append(Json::object({{"role", message["role"]}, {"content", message["content"]}}));
        }
        accuracy.print("claude-code-explore-1.jsonl, growth between calls");
        QVERIFY(accuracy.after.quantile(0.5) < 10);
    }
};

WORKSET_TEST(AccuracySharedTest)
#include "accuracy_shared_test.moc"
