#include "core/capture/export/aliases.h"
#include "core/capture/export/masker.h"
#include "tests/support/testing.h"

using namespace workset;

class MaskerTest : public QObject {
    Q_OBJECT

private slots:
    void masks_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        const auto row = [](const QString& text, const QString& shown) {
            QTest::newRow(qUtf8Printable(text)) << text << shown;
        };
        row("密钥 sk-ant-q7Lm2Xv9Rt4Bn8Kc1Zp6Wd3 用", "密钥 ••• 用");
        row("Authorization: Bearer q7Lm2Xv9Rt4Bn8Kc1Zp6", "Authorization: Bearer •••");
        row("{\\\"password\\\": \\\"hunter22\\\"}", "{\\\"password\\\": \\\"•••\\\"}");
        row("db_password: s3cr3tpw!\nport: 5432", "db_password: •••\nport: 5432");
        row("https://a.example/v1?key=q7Lm2Xv9Rt4Bn8Kc1Zp6&x=1", "https://a.example/v1?key=•••&x=1");
        row("DB_PASSWORD=q7Lm2Xv9Rt4Bn8Kc. So log in with q7Lm2Xv9Rt4Bn8Kc, or q7Lm2Xv9R…",
            "DB_PASSWORD=•••. So log in with •••, or •••…");
        row("1\tBEGIN PRIVATE KEY-----\n2\tMIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7\n"
            "3\tq7Lm2Xv9Rt4Bn8Kc1Zp6Wd3Hs5Jf0Gy2Ua8Ne4Oi6Tb1Vr7Mx9Ck3\n-----END; "
            "key.pem:3:q7Lm2Xv9Rt4Bn8Kc1Zp6Wd3Hs5Jf0Gy2Ua8Ne4Oi6Tb1Vr7Mx9Ck3",
            "1\tBEGIN PRIVATE KEY-----\n2\t•••\n\n-----END; key.pem:3:•••");
        row("cd /home/ada/src; ls /Users/ada.l and /home/ada.", "cd ~/src; ls ~ and ~.");
        row("a\\n/home/ada/x file:///home/张三/y -I/home/ada/z", "a\\n~/x file://~/y -I~/z");
        row("C:\\Users\\Ada Lovelace\\x \"C:\\\\Users\\\\ada\\\\y\" /mnt/c/Users/ada/z", "~\\x \"~\\\\y\" ~/z");
        row("/root/.ssh, /srv/people/me/x, /srv/people/meg", "~/.ssh, ~/x, /srv/people/meg");
        row("/home/ada/.claude/projects/-home-ada-shop and /host/home/ada/x", "~/.claude/projects/~-shop and /host~/x");
        row("?to=%2Fhome%2Fada%2Fx", "?to=~%2Fx");
        for (const char* plain :
             {"src/home/index.ts and src/root/a", "const token = getToken(request2);", "max_tokens: 4096",
              "password = \"${DB_PASSWORD_1}\"", "Bearer authentication_scheme"})
            row(QString::fromUtf8(plain), QString::fromUtf8(plain));
    }

    void masks()
    {
        QFETCH(QString, text);
        QFETCH(QString, shown);
        Masker masker("/srv/people/me");
        masker.learn(text.toUtf8());
        QCOMPARE(QString::fromUtf8(masker.masked(text.toUtf8())), shown);
    }

    void tellsHowMuchItMasked()
    {
        const QByteArray text = "token: q7Lm2Xv9Rt, again q7Lm2Xv9Rt, secret='Zp6Wd3Hs' in /home/ada/a and /home/ada/b";
        Masker masker({});
        masker.learn(text);
        masker.masked(text);
        QCOMPARE(masker.tally().secrets, 2);
        QCOMPARE(masker.tally().homeFolders, 1);
        QCOMPARE(masker.tally().places, 5);
    }

    void onlyWellKnownNamesStay()
    {
        Aliases aliases;
        for (const QString& name :
             QStringList{"read_file", "TodoWrite", "anthropic:claude-haiku-4-5", "Claude Code", "S-01"})
            QCOMPARE(aliases.unlessWellKnown(name, "name"), name);
        int count = 0;
        for (const QString& name :
             QStringList{"mcp__acme__read", "gpt-4o:acme", "工资", "10.1.2.3", "4111111111111111", "read/file"})
            QCOMPARE(aliases.unlessWellKnown(name, "name"), QString("name-%1").arg(++count));
        QCOMPARE(aliases.unlessWellKnown("gpt-4o:acme", "name"), "name-2");
    }
};

WORKSET_TEST(MaskerTest)
#include "masker_test.moc"
