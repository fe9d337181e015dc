-- today: 2025-04-07
-- offers: false
CREATE TABLE "Quotes" AS SELECT 'Q-'||(2000+i) AS "Quote Ref", DATE '2023-07-01'+(i*0.58)::INT AS "Date Quoted", pick(i,'s',['Dave Kerr','Nina Patel','Rob Ames','Carla Ruiz','Sean Doyle']) AS "Surveyor", pick(i,'t',['Homeowner','Builder','Landlord']) AS "Customer Type", pick(i,'p',['Casement Windows','Front Door','Sash Windows','Bifold Doors','Conservatory']) AS "Product", pick(i,'m',['uPVC','Aluminium','Timber']) AS "Material", pick(i,'l',['Google','Referral','Showroom','Leaflet','Facebook']) AS "Heard Via", num(i,'u',1,10) AS "Frames", "Frames"*num(i,'v',450,1200)+CASE WHEN "Product"='Conservatory' THEN 9000 ELSE 0 END AS "Quoted (£)", CASE WHEN i>1000 AND rnd(i,'w')<0.7 THEN 'Pending' WHEN rnd(i,'o')<CASE WHEN "Heard Via"='Referral' THEN 0.58 ELSE 0.35 END THEN 'Accepted' ELSE 'Declined' END AS "Outcome", CASE WHEN "Outcome"='Accepted' THEN round("Quoted (£)"*(1-rnd(i,'d')*0.12)) END AS "Agreed Price (£)", round("Agreed Price (£)"*0.25) AS "Deposit (£)", CASE WHEN "Outcome"='Accepted' AND "Date Quoted"+num(i,'f',25,90)::INT<DATE '2025-04-01' THEN "Date Quoted"+num(i,'f',25,90)::INT END AS "Date Fitted", CASE WHEN "Outcome"='Declined' THEN pick(i,'r',['Price','No reply','Lead time','Project shelved']) END AS "Decline Reason", CASE WHEN rnd(i,'n')<0.25 THEN 'Yes' ELSE 'No' END AS "Finance Offered" FROM range(1100) t(i);
--? quotes sent last month
SELECT count(*) FROM Quotes WHERE strftime("Date Quoted",'%Y-%m')='2025-03'
--? average quote by product
SELECT avg("Quoted (£)") FROM Quotes GROUP BY Product
--? total deposits
SELECT sum("Deposit (£)") FROM Quotes
--? what happened with Q-2417
SELECT Outcome FROM Quotes WHERE "Quote Ref"='Q-2417'
--? jobs fitted in 2024
SELECT count(*) FROM Quotes WHERE year("Date Fitted")=2024
--? number of quotes over 10k
SELECT count(*) FROM Quotes WHERE "Quoted (£)">10000
--? agreed value per surveyor
SELECT sum("Agreed Price (£)") FROM Quotes GROUP BY Surveyor
--? frames on accepted timber jobs
SELECT sum(Frames) FROM Quotes WHERE Material='Timber' AND Outcome='Accepted'
--? how much is still up in the air
SELECT sum("Quoted (£)") FROM Quotes WHERE Outcome='Pending'
--? why do we lose jobs
SELECT count(*) FROM Quotes WHERE Outcome='Declined' GROUP BY "Decline Reason"
--? how many won jobs are waiting to go in
SELECT count(*) FROM Quotes WHERE Outcome='Accepted' AND "Date Fitted" IS NULL
--? how much have we knocked off in total to get the sale
SELECT sum("Quoted (£)"-"Agreed Price (£)") FROM Quotes
--? how long from quote to install
SELECT avg("Date Fitted"-"Date Quoted") FROM Quotes
--? how many enquiries were word of mouth
SELECT count(*) FROM Quotes WHERE "Heard Via"='Referral'
--? win rate
/*among*/ SELECT avg((Outcome='Accepted')::INT) FROM Quotes
/*among*/ SELECT avg((Outcome='Accepted')::INT) FROM Quotes WHERE Outcome<>'Pending'
--? what share of the lost ones were down to price
/*among*/ SELECT avg(("Decline Reason"='Price')::INT) FROM Quotes WHERE Outcome='Declined'
--? quoted price per frame for aluminium
SELECT sum("Quoted (£)")/sum(Frames) FROM Quotes WHERE Material='Aluminium'
SELECT avg("Quoted (£)"/Frames) FROM Quotes WHERE Material='Aluminium'
--? how often do we offer finance
/*among*/ SELECT avg(("Finance Offered"='Yes')::INT) FROM Quotes
--? does offering finance help us close?
/*among*/ SELECT avg((Outcome='Accepted')::INT) FROM Quotes GROUP BY "Finance Offered"
/*among*/ SELECT avg((Outcome='Accepted')::INT) FROM Quotes WHERE Outcome<>'Pending' GROUP BY "Finance Offered"
--? Dave v Nina, jobs won
/*among*/ SELECT count(*) FROM Quotes WHERE Outcome='Accepted' AND Surveyor IN ('Dave Kerr','Nina Patel') GROUP BY Surveyor
--? did we quote more in value in Q1 than Q1 2024
/*among*/ SELECT sum("Quoted (£)") FROM Quotes WHERE quarter("Date Quoted")=1 GROUP BY year("Date Quoted")
--? which source converts best
/*first*/ SELECT "Heard Via" FROM Quotes GROUP BY 1 ORDER BY avg((Outcome='Accepted')::INT) DESC
--? 3 biggest quotes we lost
SELECT "Quote Ref" FROM Quotes WHERE Outcome='Declined' ORDER BY "Quoted (£)" DESC LIMIT 3
--? who discounts hardest
/*first*/ SELECT Surveyor FROM Quotes GROUP BY 1 ORDER BY avg(1-"Agreed Price (£)"/"Quoted (£)") DESC
/*first*/ SELECT Surveyor FROM Quotes GROUP BY 1 ORDER BY avg("Quoted (£)"-"Agreed Price (£)") DESC
--? installs per quarter in 2024
SELECT count(*) FROM Quotes WHERE year("Date Fitted")=2024 GROUP BY quarter("Date Fitted")
--? how many conservatories have we quoted >> how many did we get?
SELECT count(*) FROM Quotes WHERE Product='Conservatory' AND Outcome='Accepted'
--? average agreed price for builders >> landlords?
SELECT avg("Agreed Price (£)") FROM Quotes WHERE "Customer Type"='Landlord'
--? pending quotes by surveyor >> in pounds
SELECT sum("Quoted (£)") FROM Quotes WHERE Outcome='Pending' GROUP BY Surveyor
--? profit on bifolds
--? which competitor do we lose to most
