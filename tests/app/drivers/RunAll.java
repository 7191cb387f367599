import java.io.ByteArrayInputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Compiles each program and runs it on each board of the file beside it, in one JVM, into PROGRAM.out. */
class RunAll {
    public static void main(String[] programs) throws Exception {
        for (String program : programs) {
            if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-Xlint:all", "-Werror", program)
                != 0)
                System.exit(1);
            Path folder = Path.of(program).getParent();
            try (PrintStream output = new PrintStream(program + ".out")) {
                System.setOut(output);
                for (String board : Files.readString(folder.resolve("boards")).split("\n\n"))
                    run(folder, board);
            }
        }
    }

    /** A new class loader gives each run its own static fields, as a new process would. */
    static void run(Path folder, String board) throws Exception {
        System.setIn(new ByteArrayInputStream((board + "\n").getBytes()));
        try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            loader.loadClass("Main").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        }
        System.out.println("end");
    }
}
