import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Streams {
    record Cell(int row, int col) {}

    static List<String> grid;
    static final Map<Cell, Integer> distance = new HashMap<>();

    static char at(Cell cell) {
        boolean isInside = 0 <= cell.row && cell.row < grid.size()
            && 0 <= cell.col && cell.col < grid.get(0).length();
        return isInside ? grid.get(cell.row).charAt(cell.col) : '#';
    }

    public static void main(String[] args) {
        grid = new BufferedReader(new InputStreamReader(System.in)).lines().skip(1).toList();
        Cell start = IntStream.range(0, grid.size())
            .mapToObj(row -> new Cell(row, grid.get(row).indexOf('S')))
            .filter(cell -> cell.col >= 0).findFirst().get();
        Queue<Cell> queue = new ArrayDeque<>(List.of(start));
        distance.put(start, 0);
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            if (at(cell) == 'G') {
                System.out.printf("%d%n", distance.get(cell));
                System.exit(0);
            }
            Stream.of(new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
                .map(move -> new Cell(cell.row + move[0], cell.col + move[1]))
                .filter(next -> at(next) != '#' && !distance.containsKey(next))
                .forEach(next -> {
                    distance.put(next, distance.get(cell) + 1);
                    queue.add(next);
                });
        }
        System.out.println("No Way!");
    }
}
