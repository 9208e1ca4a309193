import java.util.*;
class FirstMaze { public static void main(String[] x){ Scanner in=new Scanner(System.in); int n=in.nextInt(),m=in.nextInt(); String[] g=new String[n]; int sr=0,sc=0,tr=0,tc=0; int[][] d=new int[n][m];
for(int i=0;i<n;i++){g[i]=in.next();Arrays.fill(d[i],-1); if(g[i].indexOf('S')>=0){sr=i;sc=g[i].indexOf('S');} if(g[i].indexOf('G')>=0){tr=i;tc=g[i].indexOf('G');}}
ArrayDeque<int[]> q=new ArrayDeque<>(); q.add(new int[]{sr,sc}); d[sr][sc]=0; int[][] D={{1,0},{0,1},{-1,0},{0,-1}};
while(!q.isEmpty()){int[] p=q.pollLast(); for(int[] e:D){int a=p[0]+e[0],b=p[1]+e[1]; if(a<0||b<0||a>=n||b>=m||g[a].charAt(b)=='#'||d[a][b]>=0)continue; d[a][b]=d[p[0]][p[1]]+1;q.add(new int[]{a,b});}}
System.out.println(d[tr][tc]<0?"No Way!":""+d[tr][tc]);}}
