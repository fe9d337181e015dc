-- today: 2025-04-03
-- weight: 3
-- offers: false
CREATE TABLE Accounts AS SELECT 'A'||(500+i) "Account Id", ['Apex','Bluebird','Castle','Delta','Evergreen','Falcon','Gateway','Highland','Ironside','Juno','Keystone','Liberty','Metro','Northstar','Osprey','Pinnacle'][i//5+1]||' '||['Freight','Builders','Coaches','Utilities','Couriers'][i%5+1] "Account Name", ['Haulage','Construction','Passenger','Energy','Delivery'][i%5+1] "Industry", pick(i,'s',['Texas','Georgia','Illinois','Arizona']) "Billing State", num(i,'f',40,900) "Fleet Size" FROM range(80) t(i);
CREATE TABLE Deals AS SELECT 'D'||(90000+i) "Record Id", 'A'||(500+num(i,'a',0,79)) "Account Id", pick(i,'o',['Megan Fox-Hill','Tyler Nguyen','Carla Diaz','Brett Olsen','Simone Ward']) "Deal Owner", pick(i,'p',['GPS Tracking','Dash Cams','ELD Compliance','Fuel Monitoring']) "Product Line", pick(i,'t',['New Business','Existing Business']) "Type", pick(i,'s',['Web Form','Cold Call','Trade Show','Partner']) "Lead Source", DATE '2023-09-01'+num(i,'c',0,577)::INT "Created Date", "Created Date"+num(i,'l',14,150)::INT "Closing Date", CASE WHEN "Closing Date">DATE '2025-03-31' THEN pick(i,'st',['Qualification','Demo','Proposal','Negotiation']) WHEN rnd(i,'w')<.36 THEN 'Closed Won' ELSE 'Closed Lost' END "Stage", num(i,'u',5,120) "Devices", "Devices"*num(i,'pr',240,480) "Amount", CASE "Stage" WHEN 'Closed Won' THEN 100 WHEN 'Closed Lost' THEN 0 WHEN 'Demo' THEN 30 WHEN 'Proposal' THEN 50 WHEN 'Negotiation' THEN 75 ELSE 10 END "Probability (%)", "Amount"*"Probability (%)"/100 "Expected Revenue", pick(i,'di',[0,5,10,15,20]) "Discount (%)", CASE WHEN "Stage"='Closed Lost' THEN pick(i,'r',['Price','Chose competitor','No budget','Missing feature']) END "Reason For Loss", CASE WHEN "Reason For Loss"='Chose competitor' THEN pick(i,'co',['Trackwise','RoadEye','Fleetly']) END "Competitor" FROM range(1,951) t(i);
--? How many deals did we win last month?
SELECT count(*) FROM Deals WHERE Stage='Closed Won' AND strftime("Closing Date",'%Y-%m')='2025-03'
--? won amount by owner this year
SELECT sum(Amount) FROM Deals WHERE Stage='Closed Won' AND year("Closing Date")=2025 GROUP BY "Deal Owner"
--? Deals in negotiation
SELECT count(*) FROM Deals WHERE Stage='Negotiation'
SELECT "Record Id" FROM Deals WHERE Stage='Negotiation'
--? average deal size for dash cams
SELECT avg(Amount) FROM Deals WHERE "Product Line"='Dash Cams'
SELECT avg(Amount) FROM Deals WHERE "Product Line"='Dash Cams' AND Stage='Closed Won'
--? How many deals were created in February?
SELECT count(*) FROM Deals WHERE strftime("Created Date",'%Y-%m')='2025-02'
--? accounts by state
SELECT count(*) FROM Accounts GROUP BY "Billing State"
--? Lost deals by reason
SELECT count(*) FROM Deals WHERE Stage='Closed Lost' GROUP BY "Reason For Loss"
--? How big is our pipeline?
SELECT sum(Amount) FROM Deals WHERE Stage NOT LIKE 'Closed%'
--? who beats us most often
/*first*/ SELECT Competitor FROM Deals WHERE Competitor IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? What's the weighted pipeline?
SELECT sum("Expected Revenue") FROM Deals WHERE Stage NOT LIKE 'Closed%'
--? how many units did we sell in 2024
SELECT sum(Devices) FROM Deals WHERE Stage='Closed Won' AND year("Closing Date")=2024
--? How long does it take us to land a deal?
SELECT avg("Closing Date"-"Created Date") FROM Deals WHERE Stage='Closed Won'
--? Win rate by lead source
SELECT avg((Stage='Closed Won')::INT) FROM Deals WHERE Stage LIKE 'Closed%' GROUP BY "Lead Source"
SELECT avg((Stage='Closed Won')::INT) FROM Deals GROUP BY "Lead Source"
--? what share of lost deals were down to price
/*among*/ SELECT avg(("Reason For Loss"='Price')::INT) FROM Deals WHERE Stage='Closed Lost'
--? What percent of won amount is new business?
/*among*/ SELECT sum(Amount) FILTER(Type='New Business')/sum(Amount) FROM Deals WHERE Stage='Closed Won'
--? won amount by quarter in 2024
SELECT sum(Amount) FROM Deals WHERE Stage='Closed Won' AND year("Closing Date")=2024 GROUP BY quarter("Closing Date")
--? Does Tyler discount more than Carla?
/*among*/ SELECT avg("Discount (%)") FROM Deals WHERE "Deal Owner" IN ('Tyler Nguyen','Carla Diaz') GROUP BY "Deal Owner"
/*among*/ SELECT avg("Discount (%)") FROM Deals WHERE Stage='Closed Won' AND "Deal Owner" IN ('Tyler Nguyen','Carla Diaz') GROUP BY "Deal Owner"
--? number of deals haulage vs construction
/*among*/ SELECT count(*) FROM Deals JOIN Accounts USING("Account Id") WHERE Industry IN ('Haulage','Construction') GROUP BY Industry
--? Top 5 accounts by won amount
SELECT "Account Name" FROM Deals JOIN Accounts USING("Account Id") WHERE Stage='Closed Won' GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 5
--? Which account has the largest fleet?
/*first*/ SELECT "Account Name" FROM Accounts ORDER BY "Fleet Size" DESC
--? How many deals did we win last month? >> what were they worth
SELECT sum(Amount) FROM Deals WHERE Stage='Closed Won' AND strftime("Closing Date",'%Y-%m')='2025-03'
--? Lost deals by reason >> for Brett
SELECT count(*) FROM Deals WHERE Stage='Closed Lost' AND "Deal Owner"='Brett Olsen' GROUP BY "Reason For Loss"
--? Top 5 accounts by won amount >> in Texas
SELECT "Account Name" FROM Deals JOIN Accounts USING("Account Id") WHERE Stage='Closed Won' AND "Billing State"='Texas' GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 5
--? Is Simone on track for her quota?
--? gross margin by product line
