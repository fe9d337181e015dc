-- today: 2024-09-03
-- offers: false
CREATE TABLE "Equipment" AS SELECT 'E'||(200+i) AS "AssetNo", ['Mini Digger','Dumper','Scissor Lift','Scaffold Tower','Generator','Breaker','Floor Sander','Cement Mixer'][1+i%8] AS "Description", ['Plant','Plant','Access','Access','Power','Tools','Tools','Tools'][1+i%8] AS "Class", pick(i,'d',['Derby','Stoke','Leicester']) AS "Depot", [110,85,95,35,45,28,32,15][1+i%8] AS "DayRate", "DayRate"*num(i,'c',90,170) AS "PurchaseCost", num(i,'y',2016,2022) AS "YearBought" FROM range(72) t(i);
CREATE TABLE "Clients" AS SELECT i+1 AS "ClientID", CASE WHEN i<40 THEN ['Barlow','Coates','Denton','Eccles','Finch','Gould','Hirst','Ingram','Judd','Knott'][1+i%10]||' '||['Builders','Roofing','Landscapes','Groundworks'][1+i//10] ELSE ['Amy','Ben','Cath','Dev','Ewan'][1+i%5]||' '||['Lowe','Mistry','Nash','Oakes','Pryce','Quinn','Rudd','Shaw'][1+(i-40)//5] END AS "ClientName", CASE WHEN i<40 THEN 'Trade' ELSE 'DIY' END AS "ClientType", rnd(i,'s')<0.1 AS "OnStop" FROM range(80) t(i);
CREATE TABLE "Hires" AS SELECT 40000+i AS "HireNo", 1+floor(rnd(i,'c')**2*80)::INT AS "ClientID", "AssetNo", DATE '2023-03-01'+(i*0.422)::INT AS "DateOut", num(i,'n',1,14) AS "DaysBooked", "DateOut"+"DaysBooked"::INT AS "DueBack", CASE WHEN "DueBack"+pick(i,'l',[0,0,0,0,1,4])<DATE '2024-09-02' THEN "DueBack"+pick(i,'l',[0,0,0,0,1,4]) END AS "DateIn", "DaysBooked"*"DayRate" AS "HireCharge", pick(i,'t',[0,0,30,55]) AS "DeliveryCharge", CASE WHEN "DateIn" IS NOT NULL AND rnd(i,'g')<0.07 THEN num(i,'m',25,450) ELSE 0 END AS "DamageCharge" FROM range(1300) t(i) JOIN "Equipment" ON "AssetNo"='E'||(200+(i*11)%69) ORDER BY i;
CREATE TABLE _v AS SELECT *, HireCharge AS h, HireCharge+DeliveryCharge+DamageCharge AS t FROM Hires JOIN Equipment USING(AssetNo) JOIN Clients USING(ClientID);
--? hires last month
SELECT count(*) FROM Hires WHERE strftime(DateOut,'%Y-%m')='2024-08'
--? hire income by depot
SELECT sum(h) FROM _v GROUP BY Depot
SELECT sum(t) FROM _v GROUP BY Depot
--? how many mini diggers do we own
SELECT count(*) FROM Equipment WHERE Description='Mini Digger'
--? who's on stop
SELECT ClientName FROM Clients WHERE OnStop
--? damage charges this year
SELECT sum(DamageCharge) FROM Hires WHERE year(DateOut)=2024
SELECT sum(DamageCharge) FROM Hires WHERE year(DateIn)=2024
--? avg days booked by class
SELECT avg(DaysBooked) FROM _v GROUP BY Class
--? who had hire 40912
SELECT ClientName FROM _v WHERE HireNo=40912
--? everything we've charged Coates Builders, delivery and damage included
SELECT sum(t) FROM _v WHERE ClientName='Coates Builders'
--? how many items are out right now
SELECT count(*) FROM Hires WHERE DateIn IS NULL
--? what did the fleet cost us
SELECT sum(PurchaseCost) FROM Equipment
--? any kit that's never gone out?
SELECT AssetNo FROM Equipment WHERE AssetNo NOT IN (SELECT AssetNo FROM Hires)
--? who breaks the most stuff
/*first*/ SELECT ClientName FROM _v GROUP BY 1 ORDER BY sum(DamageCharge) DESC
/*first*/ SELECT ClientName FROM _v GROUP BY 1 ORDER BY count(*) FILTER(DamageCharge>0) DESC
--? what have the generators earned
SELECT sum(h) FROM _v WHERE Description='Generator'
SELECT sum(t) FROM _v WHERE Description='Generator'
--? how old is our kit on average
SELECT avg(2024-YearBought) FROM Equipment
--? what % come back late
/*among*/ SELECT avg((DateIn>DueBack)::INT) FROM Hires
/*among*/ SELECT count(*) FILTER(DateIn>DueBack)/count(*) FROM Hires
--? trade share of hire charges
/*among*/ SELECT sum(h) FILTER(ClientType='Trade')/sum(h) FROM _v
--? what share of hires pay for delivery
/*among*/ SELECT avg((DeliveryCharge>0)::INT) FROM Hires
--? hires per client
SELECT count(*)/count(DISTINCT ClientID) FROM Hires
SELECT count(*) FROM Hires GROUP BY ClientID
--? do DIYers keep things longer than trade
/*among*/ SELECT avg(DateIn-DateOut) FROM _v GROUP BY ClientType
/*among*/ SELECT avg(DaysBooked) FROM _v GROUP BY ClientType
--? august hire charges vs august last year
/*among*/ SELECT sum(h) FROM _v WHERE month(DateOut)=8 GROUP BY year(DateOut)
--? stoke v derby number of hires
/*among*/ SELECT count(*) FROM _v WHERE Depot IN ('Stoke','Derby') GROUP BY Depot
--? best 5 clients by spend
SELECT ClientName FROM _v GROUP BY 1 ORDER BY sum(t) DESC LIMIT 5
SELECT ClientName FROM _v GROUP BY 1 ORDER BY sum(h) DESC LIMIT 5
--? which type of machine earns least
/*first*/ SELECT Description FROM _v GROUP BY 1 ORDER BY sum(h)
/*first*/ SELECT Class FROM _v GROUP BY 1 ORDER BY sum(h)
--? which depot has the most equipment
/*first*/ SELECT Depot FROM Equipment GROUP BY 1 ORDER BY count(*) DESC
--? monthly hire charges 2024
SELECT sum(h) FROM _v WHERE year(DateOut)=2024 GROUP BY month(DateOut)
--? how many hires had damage >> average charge on those?
SELECT avg(DamageCharge) FROM Hires WHERE DamageCharge>0
--? scissor lift hires in 2023 >> this year?
SELECT count(*) FROM _v WHERE Description='Scissor Lift' AND year(DateOut)=2024
--? delivery charges by depot >> plant only
SELECT sum(DeliveryCharge) FROM _v WHERE Class='Plant' GROUP BY Depot
--? what do we spend servicing the dumpers
--? how many bookings did we turn away
