-- today: 2025-01-06
CREATE TABLE Brokers AS FROM (VALUES (1,'Lakeside Insurance','Leeds',0.125),(2,'Quoteline','Manchester',0.15),(3,'Hartley & Co','Bristol',0.1),(4,'SafeRoad Direct','London',0.175),(5,'Pennine Cover','Leeds',0.12),(6,'Marlow Risk','London',0.14)) t(BrokerID,BrokerName,Office,CommissionRate);
CREATE TABLE Policies AS SELECT 'MP'||(300000+i) AS PolicyNo,pick(i,'b',[2,1,4,3,6,5]) AS BrokerID,DATE '2023-01-01'+num(i,'d',0,729)::INT AS InceptionDate,InceptionDate+364 AS ExpiryDate,pick(i,'c',['Comprehensive','Comprehensive','Third Party Fire & Theft','Third Party Only']) AS CoverType,pick(i,'t',['Renewal','New Business']) AS BusinessType,num(i,'a',18,79) AS DriverAge,pick(i,'m',['Ford','Vauxhall','Volkswagen','Toyota','BMW','Kia','Tesla']) AS VehMake,num(i,'v',20,420)*100 AS VehValue,pick(i,'ar',['Urban','Suburban','Rural']) AS Area,least(DriverAge-18,num(i,'n',0,9)) AS NCD_Years,pick(i,'e',[250,100,500]) AS Excess,round(380+VehValue*0.014+(DriverAge<25)::INT*650-NCD_Years*22+rnd(i,'p')*200,2) AS GrossPremium,round(GrossPremium*0.12,2) AS IPT,CASE WHEN rnd(i,'s')<0.07 THEN 'Cancelled' WHEN ExpiryDate<'2025-01-06' THEN 'Expired' ELSE 'In Force' END AS PolicyStatus FROM range(1,2201) t(i);
CREATE TABLE Claims AS SELECT 'C'||(8000+i) AS ClaimRef,PolicyNo,InceptionDate+num(i,'l',0,364)::INT AS LossDate,LossDate+floor(rnd(i,'r')**3*40)::INT AS NotifiedDate,pick(i,'p',['Collision','Windscreen','Theft','Vandalism','Flood','Fire']) AS Peril,rnd(i,'f')<0.6 AND Peril='Collision' AS AtFault,pick(i,'s',['Settled','Settled','Open','Repudiated']) AS ClaimStatus,CASE WHEN ClaimStatus='Settled' THEN round(150+rnd(i,'a')**2*CASE WHEN Peril='Windscreen' THEN 600 ELSE 11000 END,2) ELSE 0 END AS PaidAmt,CASE WHEN ClaimStatus='Open' THEN num(i,'rs',4,70)*100 ELSE 0 END AS ReserveAmt FROM range(1,621) t(i) JOIN Policies ON PolicyNo='MP'||(300000+num(i,'po',1,2200)) WHERE NotifiedDate<='2024-12-31';
--? policies in force
SELECT count(*) FROM Policies WHERE PolicyStatus='In Force'
--? written premium 2024
SELECT sum(GrossPremium) FROM Policies WHERE year(InceptionDate)=2024
SELECT sum(GrossPremium) FROM Policies WHERE year(InceptionDate)=2024 AND PolicyStatus<>'Cancelled'
--? average premium by cover type
SELECT avg(GrossPremium) FROM Policies GROUP BY CoverType
--? which broker brings in the most premium
/*first*/ SELECT BrokerName FROM Policies JOIN Brokers USING(BrokerID) GROUP BY 1 ORDER BY sum(GrossPremium) DESC
--? how much have we paid out on theft claims
SELECT sum(PaidAmt) FROM Claims WHERE Peril='Theft'
--? total reserves on open claims
SELECT sum(ReserveAmt) FROM Claims
--? number of claims by car make
SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) GROUP BY VehMake
--? What's the excess on MP300451?
SELECT Excess FROM Policies WHERE PolicyNo='MP300451'
--? 5 largest claims paid
SELECT ClaimRef,PaidAmt FROM Claims ORDER BY 2 DESC LIMIT 5
--? avg premium for drivers under 25
SELECT avg(GrossPremium) FROM Policies WHERE DriverAge<25
--? how many policies expire in February 2025
SELECT count(*) FROM Policies WHERE strftime(ExpiryDate,'%Y%m')='202502'
SELECT count(*) FROM Policies WHERE strftime(ExpiryDate,'%Y%m')='202502' AND PolicyStatus='In Force'
--? quoteline commission rate
SELECT CommissionRate::DOUBLE FROM Brokers WHERE BrokerID=2
--? how many at fault claims in urban areas
SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE AtFault AND Area='Urban'
--? average value of the Teslas we insure
SELECT avg(VehValue) FROM Policies WHERE VehMake='Tesla'
SELECT avg(VehValue) FROM Policies WHERE VehMake='Tesla' AND PolicyStatus='In Force'
--? claims paid as a percentage of premium
/*among*/ SELECT (SELECT sum(PaidAmt) FROM Claims)/sum(GrossPremium) FROM Policies
--? cancellation rate by broker
SELECT avg((PolicyStatus='Cancelled')::INT) FROM Policies GROUP BY BrokerID
--? new business vs renewal premium
/*among*/ SELECT sum(GrossPremium) FROM Policies GROUP BY BusinessType
/*among*/ SELECT avg(GrossPremium) FROM Policies GROUP BY BusinessType
--? claims count by quarter of loss in 2024
SELECT count(*) FROM Claims WHERE year(LossDate)=2024 GROUP BY quarter(LossDate)
--? what share of claims are repudiated
/*among*/ SELECT avg((ClaimStatus='Repudiated')::INT) FROM Claims
--? commission earned by each broker
SELECT sum(GrossPremium*CommissionRate) FROM Policies JOIN Brokers USING(BrokerID) GROUP BY BrokerID
SELECT sum(GrossPremium*CommissionRate) FROM Policies JOIN Brokers USING(BrokerID) WHERE PolicyStatus<>'Cancelled' GROUP BY BrokerID
--? average delay between loss and notification
SELECT avg(NotifiedDate-LossDate) FROM Claims
--? how many policies have never had a claim
SELECT count(*) FROM Policies ANTI JOIN Claims USING(PolicyNo)
--? how many losses happened within 30 days of inception
SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE LossDate-InceptionDate<=30
--? which day of the week has the most collisions
/*first*/ SELECT dayname(LossDate) FROM Claims WHERE Peril='Collision' GROUP BY 1 ORDER BY count(*) DESC
--? policies in force >> by area
SELECT count(*) FROM Policies WHERE PolicyStatus='In Force' GROUP BY Area
--? how much have we paid out on theft claims >> windscreen?
SELECT sum(PaidAmt) FROM Claims WHERE Peril='Windscreen'
--? avg premium for drivers under 25 >> and over 65
SELECT avg(GrossPremium) FROM Policies WHERE DriverAge>65
--? average premium for female drivers
--? how many days does it take to settle a claim
--? average annual mileage by make
