#include "model/document/language.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    sw::installTranslations("en");
    return sw::test::runSuite(argc, argv);
}
