#include "core/net/retry.h"
#include "tests/support/testing.h"

#include <thread>

using namespace workset;

class RetryTest : public QObject {
    Q_OBJECT
private slots:
    void readsEachFormOfRequestedWait()
    {
        const QDateTime now = QDateTime::fromString("2026-03-01T12:00:00Z", Qt::ISODate);
        const auto wait = [&](const HttpHeaders& headers) {
            return requestedWait({.headers = headers}, now).value_or(-1);
        };
        QCOMPARE(wait({{"Retry-After", "7"}}), 7'000);
        QCOMPARE(wait({{"retry-after", "0.25"}}), 250);
        QCOMPARE(wait({{"Retry-After", "7"}, {"retry-after-ms", "120"}}), 120);
        QCOMPARE(wait({{"Retry-After", "Sun, 01 Mar 2026 12:00:30 GMT"}}), 30'000);
        QCOMPARE(wait({{"Retry-After", "Sun, 01 Mar 2026 11:00:00 GMT"}}), 0);
        for (const char* bad : {"soon", "-3", "nan", "inf", ""})
            QCOMPARE(wait({{"Retry-After", bad}}), -1);
    }

    void statusesDifferByProvider()
    {
        for (const int status : {408, 409, 429, 500, 529})
            QVERIFY(retryWait(anthropicRetries(), {.status = status}, 1));
        for (const int status : {200, 307, 400, 401, 404, 413})
            QVERIFY(!retryWait(anthropicRetries(), {.status = status}, 1));
        QVERIFY(!retryWait(geminiRetries(), {.status = 409}, 1));
        QVERIFY(retryWait(geminiRetries(), {.status = 503}, 1));
    }

    void theServersVerdictOverridesTheStatus()
    {
        QVERIFY(retryWait(openAiRetries(), {400, {{"x-should-retry", "true"}}}, 1));
        QVERIFY(!retryWait(openAiRetries(), {500, {{"x-should-retry", "false"}}}, 1));
    }

    void onlyPassingFaultsAreRetried()
    {
        for (const HttpFault fault : {HttpFault::Refused, HttpFault::UnknownHost, HttpFault::Cut})
            QVERIFY(retryWait({}, {.fault = fault}, 1));
        for (const HttpFault fault : {HttpFault::Cancelled, HttpFault::Tls, HttpFault::Stalled, HttpFault::TooLarge})
            QVERIFY(!retryWait({}, {.fault = fault}, 1));
    }

    void waitsDoubleUntilAttemptsRunOut()
    {
        for (int attempt = 1; attempt <= 4; ++attempt) {
            const Millis wait = retryWait(geminiRetries(), {.status = 503}, attempt).value_or(0);
            QVERIFY(wait >= (750 << (attempt - 1)) && wait <= (1'000 << (attempt - 1)));
        }
        QVERIFY(!retryWait(geminiRetries(), {.status = 503}, 5));
        QVERIFY(!retryWait(anthropicRetries(), {.status = 503}, 3));
    }

    void openAiIgnoresAWaitOfOverAMinute()
    {
        const HttpResponse response{429, {{"Retry-After", "61"}}};
        QCOMPARE(retryWait(anthropicRetries(), response, 1), 61'000);
        QVERIFY(retryWait(openAiRetries(), response, 1).value() <= 500);
    }

    void stopEndsTheWait()
    {
        QVERIFY(waitUnlessStopped(1, {}));
        std::stop_source stop;
        const std::jthread stopper([&] { stop.request_stop(); });
        QVERIFY(!waitUnlessStopped(3'600'000, stop.get_token()));
    }
};

WORKSET_TEST(RetryTest)
#include "retry_test.moc"
