import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.*;
import java.util.regex.Pattern;

/**
 * Runs a compiled program on many inputs, since starting Java costs more than most cases do.
 *
 * <p>The arguments are the class to run, and each case's bytes of stack and milliseconds. A zero
 * ends each input and each output. Each case has its classes, and so its static fields, afresh.
 * At the first doubt about what a process of its own would print, this one just stops.
 */
public class Batch {
    /** The parts of Java that keep nothing between cases, and reach nothing outside. */
    static final Pattern ALLOWED = anyOf(
        "java/lang/(Object|Enum|Record|Iterable|Comparable|Runnable|AutoCloseable|Math)\\..*",
        "java/lang/(String(Builder|Buffer)?|CharSequence|Character|Boolean)\\..*",
        "java/lang/(Number|Byte|Short|Integer|Long|Float|Double)\\..*",
        "java/lang/System\\.(in|out|err|exit|arraycopy|lineSeparator):.*",
        "java/lang/Class\\.desiredAssertionStatus:.*",
        "java/lang/(invoke/(LambdaMetafactory|StringConcatFactory)|runtime/\\w+)\\..*",
        "java/(lang|io|util)/(Throwable|\\w+Error|\\w*Exception)\\..*",
        "java/io/(Buffered|String)?(Reader|Writer|InputStream|OutputStream)\\..*",
        "java/io/(InputStreamReader|DataInputStream|StreamTokenizer)\\..*",
        "java/io/(OutputStreamWriter|PrintStream|PrintWriter)\\..*",
        "java/util/(Abstract|Array|Linked|Tree|Sorted|Navigable|Priority|Enum|Bit)?(Hash)?"
            + "(List|Set|Map|Queue|Deque)(\\$\\w+)?\\..*",
        "java/util/(Collections?|Arrays|Objects|Optional\\w*|Comparator|\\w*Iterator)\\..*",
        "java/util/(Stack|Vector|Scanner|StringTokenizer|StringJoiner)\\..*",
        "java/util/((function|regex)/\\w+|stream/(\\w*Stream|Collectors))\\..*",
        "java/(math/\\w+|awt/Point|nio/charset/StandardCharsets)\\..*",
        "\\[.*");

    /** What those parts must not be used for. */
    static final Pattern REFUSED = anyOf(
        "wait|intern|finalize|parallel(Stream|Sort|Prefix|SetAll)?",
        // To catch one of these is to see the limits, which are tighter here.
        "java/lang/(StackOverflow|OutOfMemory|VirtualMachine)?Error",
        // These open a file.
        "java/io/Print\\w+\\.<init>:\\(Ljava/lang/String;.*",
        // The order of these tables can differ between processes, and we can't watch them.
        "java/util/Set\\.(copyOf|of:\\((\\[|(L[^;]+;){2})).*",
        "java/util/Map\\.(copyOf|ofEntries|of:\\((L[^;]+;){4}).*",
        "java/util/stream/Collectors\\.(to\\w*(Set|Map)|groupingBy).*|newSetFromMap");

    /** Printing is much slower in a process of its own, and might use up its time. */
    static final int MOST_PRINTED = 64 * 1024;

    /** Each stands in for one of Java's classes, whose full name is just as long. */
    static final Map<String, Class<?>> STAND_INS = Map.of(
        "java/lang/System", CaseSystem.class,
        "java/util/HashSet", CaseHashSet.class,
        "java/util/HashMap", CaseHashMap.class);

    static final Map<String, byte[]> classes = new HashMap<>();

    public static void main(String[] arguments) throws Exception {
        readClasses();
        long stack = Long.parseLong(arguments[1]), time = Long.parseLong(arguments[2]);
        for (String input : new String(System.in.readAllBytes(), ISO_8859_1).split("\0")) {
            CaseSystem.start(input);
            Thread thread = new Thread(null, () -> runMain(arguments[0]), "main", stack);
            thread.setDaemon(true);
            thread.start();
            thread.join(time);
            require(!thread.isAlive() && CaseSystem.output.isPresent());
            System.out.print(CaseSystem.output.get() + "\0");
            System.out.flush();
        }
    }

    static void runMain(String name) {
        ClassLoader loader = new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                for (Class<?> standIn : STAND_INS.values()) {
                    if (name.equals(standIn.getName())) return standIn;
                }
                byte[] code = classes.get(name.replace('.', '/'));
                if (code == null) throw new ClassNotFoundException(name);
                return defineClass(name, code, 0, code.length);
            }
        };
        try {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            CaseSystem.end(true);
        } catch (Throwable crashOrExit) {
            CaseSystem.end(false);
        }
    }

    public static class CaseSystem {
        public static InputStream in;
        public static PrintStream out, err;
        static ByteArrayOutputStream printed, errors;
        static boolean hasEnded;
        static Optional<String> output;

        static void start(String input) {
            in = new BufferedInputStream(new ByteArrayInputStream(input.getBytes(ISO_8859_1)));
            printed = new ByteArrayOutputStream();
            errors = new ByteArrayOutputStream();
            // As in the real one, `write` can leave a last line in the buffer for ever.
            out = new PrintStream(new BufferedOutputStream(printed), true);
            err = new PrintStream(errors);
            hasEnded = false;
            output = Optional.empty();
        }

        /** Only the first end counts, since `finally` blocks still run after our `exit`. */
        static void end(boolean isNormal) {
            if (hasEnded) return;
            hasEnded = true;
            String text = printed.toString(ISO_8859_1);
            out.flush();
            boolean isWhole = text.length() == printed.size();
            boolean isShort = printed.size() + errors.size() <= MOST_PRINTED;
            boolean isAscii = text.chars().allMatch(code -> 0 < code && code < 128);
            if (isNormal && isWhole && isShort && isAscii) output = Optional.of(text);
        }

        public static void exit(int code) {
            end(code == 0);
            throw new Error("exit");
        }

        public static void arraycopy(Object from, int start, Object to, int at, int count) {
            System.arraycopy(from, start, to, at, count);
        }

        public static String lineSeparator() {
            return System.lineSeparator();
        }
    }

    /** Other objects' hash codes, and so a table's order, can differ between processes. */
    static void requireFixedOrder(Iterator<?> keys) {
        keys.forEachRemaining(key ->
            require(key instanceof Integer || key instanceof Character || key instanceof String));
    }

    public static class CaseHashSet<T> extends HashSet<T> {
        public CaseHashSet() {}
        public CaseHashSet(int room) { super(room); }
        public CaseHashSet(Collection<T> others) { super(others); }

        private void walk() { requireFixedOrder(super.iterator()); }

        public Iterator<T> iterator() { walk(); return super.iterator(); }
        public Spliterator<T> spliterator() { walk(); return super.spliterator(); }
        public Object[] toArray() { walk(); return super.toArray(); }
        public <A> A[] toArray(A[] array) { walk(); return super.toArray(array); }
    }

    public static class CaseHashMap<K, V> extends HashMap<K, V> {
        public CaseHashMap() {}
        public CaseHashMap(int room) { super(room); }
        public CaseHashMap(Map<K, V> others) { super(others); }

        private void walk() { requireFixedOrder(super.keySet().iterator()); }

        public Set<K> keySet() { walk(); return super.keySet(); }
        public Collection<V> values() { walk(); return super.values(); }
        public Set<Map.Entry<K, V>> entrySet() { walk(); return super.entrySet(); }
        public void forEach(BiConsumer<? super K, ? super V> act) { walk(); super.forEach(act); }
        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
            walk();
            super.replaceAll(change);
        }
    }

    static void readClasses() throws IOException {
        List<String> members = new ArrayList<>();
        for (Path file : Files.walk(Path.of("")).toArray(Path[]::new)) {
            String path = file.toString().replace(File.separatorChar, '/');
            if (!path.endsWith(".class")) continue;
            byte[] code = Files.readAllBytes(file);
            members.addAll(membersUsedBy(code));
            String changed = new String(code, ISO_8859_1);
            for (String real : STAND_INS.keySet()) {
                changed = changed.replace(real, STAND_INS.get(real).getName());
            }
            classes.put(path.replace(".class", ""), changed.getBytes(ISO_8859_1));
        }
        for (String member : members) {
            boolean isOwn = classes.containsKey(member.substring(0, member.indexOf('.')));
            require(isOwn || ALLOWED.matcher(member).matches());
            require(!REFUSED.matcher(member).matches());
        }
    }

    /** Each as `owner.name:type`, from the constant pool (section 4.4 of the JVM's specification). */
    static List<String> membersUsedBy(byte[] code) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(code));
        in.skipBytes(8);
        int count = in.readUnsignedShort();
        String[] text = new String[count];
        int[] tag = new int[count], first = new int[count], second = new int[count];
        for (int at = 1; at < count; at++) {
            tag[at] = in.readByte();
            switch (tag[at]) {
                case 1: // A name or a string.
                    text[at] = in.readUTF();
                    require(!REFUSED.matcher(text[at]).matches());
                    break;
                case 5: case 6: // A long or a double, which takes two places.
                    in.skipBytes(8);
                    at++;
                    break;
                case 15: // A handle to a member.
                    in.skipBytes(3);
                    break;
                case 7: case 8: case 16:
                    first[at] = in.readUnsignedShort();
                    break;
                case 3: case 4: case 9: case 10: case 11: case 12: case 17: case 18:
                    first[at] = in.readUnsignedShort();
                    second[at] = in.readUnsignedShort();
                    break;
                default:
                    require(false);
            }
        }
        List<String> members = new ArrayList<>();
        for (int at = 1; at < count; at++) {
            if (tag[at] < 9 || tag[at] > 11) continue; // Neither a field nor a method.
            int owner = first[at], member = second[at];
            members.add(text[first[owner]] + "." + text[first[member]] + ":" + text[second[member]]);
        }
        return members;
    }

    static Pattern anyOf(String... patterns) {
        return Pattern.compile(String.join("|", patterns));
    }

    static void require(boolean isSo) {
        if (!isSo) Runtime.getRuntime().halt(0);
    }
}
