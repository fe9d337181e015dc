-- today: 2025-06-03
CREATE TABLE _m AS FROM (VALUES (1,'Kroger','Groceries','Food',25,170),(2,'Starbucks','Coffee Shops','Food',4,14),(3,'Amazon','Online Shopping','Shopping',8,140),(4,'Shell','Gas','Auto',28,68),(5,'Chipotle','Restaurants','Food',12,45),(6,'Costco','Groceries','Food',80,290),(7,'Uber','Rideshare','Auto',9,48),(8,'Olive Garden','Restaurants','Food',40,120),(9,'CVS','Pharmacy','Health',6,70),(10,'Old Navy','Clothing','Shopping',20,130),(11,'Petco','Pets','Home',15,95),(12,'AMC','Movies','Fun',18,60)) t(k,mer,cat,grp,lo,hi);
CREATE TABLE _b AS SELECT i, DATE '2024-01-01'+num(i,'d',0,516)::INT d, mer,cat,grp, round(lo+rnd(i,'a')*(hi-lo),2)::DOUBLE amt,'Expense' ty, pick(i,'c',['Chase Visa','Joint Checking','Amex Blue']) acct, pick(i,'w',['Maya','Tom']) who,'No' rec FROM range(1,1301) t(i) JOIN _m ON k=1+floor(rnd(i,'m')**1.5*12) UNION ALL SELECT 2000+m*10+k,(DATE '2024-01-01'+INTERVAL (m) MONTH)::DATE+k*2,mer,cat,grp,round(a+rnd(m*10+k,'v')*v,2),ty,'Joint Checking',who,'Yes' FROM range(17) r(m),(VALUES (0,'Oakridge Apartments','Rent','Home',1850,0,'Expense','Tom'),(1,'Duke Energy','Electricity','Bills',90,110,'Expense','Tom'),(2,'Netflix','Streaming','Fun',15.49,0,'Expense','Maya'),(3,'Verizon','Phone','Bills',120,15,'Expense','Maya'),(4,'Little Acorns','Childcare','Kids',780,60,'Expense','Maya'),(7,'Brightline Inc','Paycheck','Income',4600,200,'Income','Maya'),(12,'County Schools','Paycheck','Income',3700,50,'Income','Tom')) t(k,mer,cat,grp,a,v,ty,who);
CREATE TABLE transactions AS SELECT d "Date", d+num(i,'p',0,2)::INT "Cleared On", mer "Merchant", cat "Category", grp "Category Group", ty "Type", amt "Amount", acct "Account", who "Owner", rec "Recurring", upper(mer)||' #'||num(i,'z',100,999) "Original Statement", CASE WHEN rnd(i,'n')<.06 THEN pick(i,'nn',['check this','keep receipt','weekend']) END "Notes" FROM _b ORDER BY d;
CREATE VIEW _e AS FROM _b WHERE ty='Expense';
--? How much did we spend last month?
SELECT sum(amt) FROM _e WHERE d>='2025-05-01'
--? spending by category this year
SELECT sum(amt) FROM _e WHERE year(d)=2025 GROUP BY cat
--? groceries in March
SELECT sum(amt) FROM _e WHERE cat='Groceries' AND strftime(d,'%Y%m')='202503'
--? Total income in 2024
SELECT sum(amt) FROM _b WHERE ty='Income' AND year(d)=2024
--? how many times did we go to Starbucks this year
SELECT count(*) FROM _e WHERE mer='Starbucks' AND year(d)=2025
--? Average Costco purchase
SELECT avg(amt) FROM _e WHERE mer='Costco'
--? What has Tom put on the Amex?
SELECT sum(amt) FROM _e WHERE who='Tom' AND acct='Amex Blue'
--? how much goes on eating out?
SELECT sum(amt) FROM _e WHERE cat='Restaurants'
SELECT sum(amt) FROM _e WHERE cat IN ('Restaurants','Coffee Shops')
--? What did daycare cost us last year?
SELECT sum(amt) FROM _e WHERE cat='Childcare' AND year(d)=2024
--? How much did we save in April?
/*among*/ SELECT sum(CASE WHEN ty='Income' THEN amt ELSE -amt END) FROM _b WHERE strftime(d,'%Y%m')='202504'
--? what does it cost to fill the tank, on average
SELECT avg(amt) FROM _e WHERE cat='Gas'
--? How much has Maya earned this year?
SELECT sum(amt) FROM _b WHERE ty='Income' AND who='Maya' AND year(d)=2025
--? What share of our spending is rent?
/*among*/ SELECT sum(amt) FILTER(cat='Rent')/sum(amt) FROM _e
--? percent of expenses that are recurring
/*among*/ SELECT sum(amt) FILTER(rec='Yes')/sum(amt) FROM _e
/*among*/ SELECT avg((rec='Yes')::INT) FROM _e
--? expenses as a percentage of income in 2024
/*among*/ SELECT sum(amt) FILTER(ty='Expense')/sum(amt) FILTER(ty='Income') FROM _b WHERE year(d)=2024
--? electricity by month
SELECT sum(amt) FROM _e WHERE cat='Electricity' GROUP BY year(d),month(d)
--? Did we spend more in May than in April?
/*among*/ SELECT sum(amt) FROM _e WHERE d>='2025-04-01' GROUP BY month(d)
/*among*/ SELECT sum(CASE WHEN month(d)=5 THEN amt ELSE -amt END) FROM _e WHERE d>='2025-04-01'
--? Kroger vs Costco this year
/*among*/ SELECT sum(amt) FROM _e WHERE year(d)=2025 AND mer IN ('Kroger','Costco') GROUP BY mer
--? top 5 merchants by spend
SELECT mer FROM _e GROUP BY 1 ORDER BY sum(amt) DESC LIMIT 5
--? Which category cost us most last month?
/*first*/ SELECT cat FROM _e WHERE d>='2025-05-01' GROUP BY 1 ORDER BY sum(amt) DESC
--? groceries in March >> what about February
SELECT sum(amt) FROM _e WHERE cat='Groceries' AND strftime(d,'%Y%m')='202502'
--? How much did we spend last month? >> excluding rent
SELECT sum(amt) FROM _e WHERE d>='2025-05-01' AND cat<>'Rent'
--? Total income in 2024 >> per person
SELECT sum(amt) FROM _b WHERE ty='Income' AND year(d)=2024 GROUP BY who
--? Are we over budget on groceries?
--? how much did we spend on flights
