-- today: 2025-09-03
CREATE TABLE branches AS FROM (VALUES (1,'Downtown','Dana Ruiz','OR'),(2,'Riverside','Tom Becker','OR'),(3,'Vancouver','Priya Shah','WA'),(4,'Hillsboro','Luis Ortega','OR'),(5,'Camas','Erin Walsh','WA')) t(branchId,branchName,branchManager,state);
CREATE TABLE members AS SELECT 50000+i memberNo, pick(i,'b',[1,3,2,4,5]) branchId, DATE '2012-01-01'+num(i,'j',0,3600)::INT joinDate, num(i,'a',21,86) age, pick(i,'s',['Everyday','Family','Retiree','Premier','Small Business']) segment, num(i,'f',560,840) ficoScore, CASE WHEN rnd(i,'m')<1.05-age/130 THEN 'Yes' ELSE 'No' END mobileEnrolled, CASE WHEN rnd(i,'e')<0.6 THEN 'Yes' ELSE 'No' END eStatements, CASE WHEN rnd(i,'dd')<0.52 THEN 'Yes' ELSE 'No' END directDeposit FROM range(1,801) t(i);
CREATE TABLE accounts AS SELECT 'A'||(900000+i) acctNo, 50000+CASE WHEN i<=800 THEN i ELSE num(i,'m',1,800) END memberNo, pick(i,'p',['Checking','Savings','Money Market','Certificate','IRA']) productType, DATE '2022-01-01'+num(i,'o',0,1338)::INT openDate, CASE WHEN rnd(i,'c')<0.13 THEN openDate+floor(rnd(i,'cd')*(DATE '2025-08-31'-openDate))::INT END closeDate, CASE WHEN closeDate IS NOT NULL THEN 'Closed' WHEN rnd(i,'do')<0.08 THEN 'Dormant' ELSE 'Active' END acctStatus, pick(i,'ch',['Branch','Online','Phone']) openChannel, num(i,'od',1,60)*50 openingDeposit, CASE WHEN acctStatus='Closed' THEN 0 WHEN productType='Checking' THEN round(rnd(i,'b')*6000-400,2) ELSE round(rnd(i,'b')**3*70000+100,2) END currentBal, CASE productType WHEN 'Checking' THEN 0.05 WHEN 'Savings' THEN 0.75 ELSE num(i,'r',250,475)/100 END apyPct, round(greatest(currentBal,0)*apyPct/150,2) interestPaidYtd, CASE WHEN productType='Checking' AND acctStatus='Active' THEN pick(i,'n',[0,0,0,0,1,2,4]) ELSE 0 END nsfCountYtd, nsfCountYtd*28+CASE WHEN acctStatus='Closed' THEN 0 ELSE pick(i,'fe',[0,0,15,40]) END feesYtd, CASE WHEN productType='Certificate' AND acctStatus<>'Closed' THEN DATE '2025-09-05'+num(i,'ma',0,600)::INT END maturityDate FROM range(1,1901) t(i);
--? How many members do we have?
SELECT count(*) FROM members
--? total balance by product
SELECT sum(currentBal) FROM accounts GROUP BY productType
--? Accounts opened last month
SELECT count(*) FROM accounts WHERE openDate>='2025-08-01'
--? average FICO by branch
SELECT avg(ficoScore) FROM members GROUP BY branchId
--? How many accounts were closed this year?
SELECT count(*) FROM accounts WHERE year(closeDate)=2025
--? fees from Premier members
SELECT sum(feesYtd) FROM accounts JOIN members USING(memberNo) WHERE segment='Premier'
--? Savings balances at Riverside
SELECT sum(currentBal) FROM accounts JOIN members USING(memberNo) WHERE branchId=2 AND productType='Savings'
--? How many accounts are in the red?
SELECT count(*) FROM accounts WHERE currentBal<0
--? how much CD money comes due by year end?
SELECT sum(currentBal) FROM accounts WHERE year(maturityDate)=2025
--? How many people have gone paperless?
SELECT count(*) FROM members WHERE eStatements='Yes'
--? how many bounced payments so far this year
SELECT sum(nsfCountYtd) FROM accounts
--? who runs Camas?
SELECT branchManager FROM branches WHERE branchName='Camas'
--? Mobile enrollment rate by segment
SELECT avg((mobileEnrolled='Yes')::INT) FROM members GROUP BY segment
--? what percent of accounts are dormant
/*among*/ SELECT avg((acctStatus='Dormant')::INT) FROM accounts
/*among*/ SELECT avg((acctStatus='Dormant')::INT) FROM accounts WHERE acctStatus<>'Closed'
--? accounts per member
SELECT count(*)/800 FROM accounts
SELECT count(*)/800 FROM accounts WHERE acctStatus<>'Closed'
--? New accounts by year
SELECT count(*) FROM accounts GROUP BY year(openDate)
--? Oregon vs Washington total balances
/*among*/ SELECT sum(currentBal) FROM accounts JOIN members USING(memberNo) JOIN branches USING(branchId) GROUP BY state
--? Is the opening deposit bigger online or by phone?
/*among*/ SELECT avg(openingDeposit) FROM accounts WHERE openChannel<>'Branch' GROUP BY openChannel
--? Top 5 members by total balance
SELECT memberNo FROM accounts GROUP BY 1 ORDER BY sum(currentBal) DESC LIMIT 5
--? Which branch holds the least in deposits?
/*first*/ SELECT branchName FROM accounts JOIN members USING(memberNo) JOIN branches USING(branchId) GROUP BY 1 ORDER BY sum(currentBal)
--? How many members do we have? >> over 65?
SELECT count(*) FROM members WHERE age>65
SELECT count(*) FROM members WHERE age>=65
--? Accounts opened last month >> by channel
SELECT count(*) FROM accounts WHERE openDate>='2025-08-01' GROUP BY openChannel
--? total balance by product >> same for interest paid
SELECT sum(interestPaidYtd) FROM accounts GROUP BY productType
--? How much do we have out in auto loans?
--? ATM withdrawals last month
