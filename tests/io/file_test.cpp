#include "io/file.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "io/scratch_folder.h"
#include "io/zip.h"
#include "support/suite.h"

namespace ansatz::io {

class FileTest : public QObject {
  Q_OBJECT

  static void limit_file_size(rlim_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
  }

 private slots:
  void every_byte_comes_back() {
    const testing::ScratchFolder folder;
    std::string bytes;
    for (int i = 0; i < 200000; ++i) {
      bytes += static_cast<char>(i % 251);
    }
    QVERIFY(read_file(folder.file("a", bytes)) == bytes);
    QCOMPARE(read_file(folder.file("a", "")), "");
  }

  void a_short_write_keeps_the_old_file_and_leaves_no_other() {
    const testing::ScratchFolder folder;
    const auto path = folder.file("a", "old");
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    limit_file_size(100);
    const std::string error = testing::error_of([&] { write_file(path, std::string(1000, 'x')); });
    limit_file_size(RLIM_INFINITY);
    std::signal(SIGXFSZ, handler);
    VERIFY_CONTAINS(error, path.string() + ": cannot write the file");
    QCOMPARE(read_file(path), "old");
    QCOMPARE(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  }

  void a_process_killed_while_writing_keeps_the_old_file() {
    const testing::ScratchFolder folder;
    const auto path = folder.file("a", "old");
    const pid_t writer = fork();
    if (writer == 0) {
      std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
      limit_file_size(100);
      write_file(path, std::string(1000, 'x'));
      _exit(0);
    }
    int status = 0;
    waitpid(writer, &status, 0);
    QVERIFY(WIFSIGNALED(status));
    QCOMPARE(read_file(path), "old");
  }

  void replacing_keeps_permissions_and_follows_links() {
    const testing::ScratchFolder folder;
    const auto path = folder.file("a", "old");
    std::filesystem::permissions(path, std::filesystem::perms(0660));
    std::filesystem::create_symlink("a", folder / "link");
    write_file(folder / "link", "new");
    QVERIFY(std::filesystem::is_symlink(folder / "link"));
    QCOMPARE(read_file(path), "new");
    QCOMPARE(static_cast<int>(std::filesystem::status(path).permissions()), 0660);
  }

  void a_pipe_is_written_to_and_not_replaced() {
    const testing::ScratchFolder folder;
    QCOMPARE(mkfifo((folder / "pipe").c_str(), 0600), 0);
    const int reader = open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK);
    write_file(folder / "pipe", "abc");
    std::string received(3, ' ');
    QCOMPARE(read(reader, received.data(), received.size()), 3);
    close(reader);
    QCOMPARE(received, "abc");
  }

  void a_zip_follows_links_and_goes_down_a_pipe() {
    const testing::ScratchFolder folder;
    const std::vector<ZipEntry> entries{{.name = "entry", .bytes = "abc"}};
    const auto path = folder.file("a", "old");
    std::filesystem::permissions(path, std::filesystem::perms(0660));
    std::filesystem::create_symlink("a", folder / "link");
    pack_zip(folder / "link", entries);
    QCOMPARE(ZipReader(path).names(), std::vector<std::string>{"entry"});
    QCOMPARE(static_cast<int>(std::filesystem::status(path).permissions()), 0660);

    QCOMPARE(mkfifo((folder / "pipe").c_str(), 0600), 0);
    const int reader = open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK);
    pack_zip(folder / "pipe", entries);
    std::string received(1000, ' ');
    QCOMPARE(read(reader, received.data(), received.size()), std::ssize(read_file(path)));
    close(reader);
    QVERIFY(received.starts_with("PK"));
  }

  void failures_name_the_path() {
    const testing::ScratchFolder folder;
    std::filesystem::create_symlink("loop", folder / "loop");
    VERIFY_CONTAINS(testing::error_of([&] { read_file(folder / "no"); }), "/no: cannot read");
    VERIFY_CONTAINS(testing::error_of([&] { read_file(folder.path()); }), "cannot read");
    VERIFY_CONTAINS(testing::error_of([&] { write_file(folder / "no/a", ""); }), "a: cannot write");
    VERIFY_CONTAINS(testing::error_of([&] { write_file(folder / "loop", ""); }), "cannot write");
    VERIFY_CONTAINS(testing::error_of([&] { read_file(folder.file("a", "abc"), 2); }), "limit");
  }
};

ANSATZ_SUITE(FileTest)

}  // namespace ansatz::io

#include "file_test.moc"
