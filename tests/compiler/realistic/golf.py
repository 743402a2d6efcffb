for i in range(1,16):print(i%3//2*"Fizz"+i%5//4*"Buzz"or-~i,end=" ")
P=print;R=range;P()
P([n for n in R(2,60)if all(n%d for d in R(2,n))])
f=lambda n:n<2or n*f(n-1);P(f(1),f(25))
a=b=1;P([(b:=a+(a:=b))for _ in"x"*12])
r=[1]
for _ in R(6):P(f"{' '.join(map(str,r)):^20}");r=[*map(sum,zip([0]+r,r+[0]))]
s='s=%r;print(s%%s)';P(s%s)
P(*zip(*[iter("abcdefgh")]*3),*map("".join,zip(*["abc","def"][::-1])))
o=lambda n,v=1000,k="M CM D CD C XC L XL X IX V IV I".split():"".join(c*(q:=(n:=n)//w)+""*(n:=n-q*w)for c,w in zip(k,(v,900,500,400,100,90,50,40,10,9,5,4,1)))
P(o(1994),o(3888))
P(bin(2024).count("1"),f"{2024:b}"[::-1],int("1"*70,2),~-8&8,--3,+True,3*-~2)
P("YNEOS"[3>4::2],["no","yes"][5>4],"ab"in"cab"in"scab",1<2!=3>0)
z=0;d=1
for c in"FFLFRRFFF":d*={"L":1j,"R":-1j}.get(c,1);z+=d*(c=="F")
P(z,abs(z),z.real,z.conjugate())
for y in R(-4,5):P("".join(" #"[(g:=lambda z,n:n<1or abs(z)<2and g(z*z+x/10+y/4*1j,n-1))(0,12)]for x in R(-20,6)))
*l,="golf";l+="!",;l[:0]="ab";l[::2]=l[::2][::-1];P(l,l.pop(),l)
x,*y,z=R(5);P(x,y,z,sum([[1],[2,3]],[]),[*{*"aaa"}],[*{}.fromkeys("banana")])
n=27;c=0
while~-n:n=[n//2,3*n+1][n%2];c+=1
P(c,"%d bottle%s"%(1,"s"[:0]),"%c%c"%(72,105),"%#x|%-4s|%+.1e"%(255,"a",12345))
P(bytes(c^32for c in b"Hello").decode(),*b"AZ",int.from_bytes(b"hi"),0xfor 1)
P(max("the quick brown fox".split(),key=len),min(R(9),key=lambda x:(x-4.4)**2),sorted("bAca",key=str.swapcase))
P(10**20//7,str(10**30//7)[:6],pow(7,10**18,10**9+7),1e3.__int__(),(8).bit_length(),.1*3,5//.3,-7//2)
m=[[1,2],[3,4]];P([[sum(map(int.__mul__,r,c))for c in zip(*m)]for r in m])
q=lambda l:l and q([x for x in l[1:]if x<l[0]])+l[:1]+q([x for x in l[1:]if x>=l[0]]);P(q([3,1,4,1,5,9,2,6]))
p=lambda s:[s]*(len(s)<2)or[c+t for i,c in enumerate(s)for t in p(s[:i]+s[i+1:])];P(*p("abc"))
P(*filter(str.isupper,"CamelCaseWord"),*map(int,str(2**20)),sep="")
