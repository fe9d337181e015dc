-- today: 2025-10-06
-- weight: 3
-- offers: false
CREATE TABLE Campaigns AS FROM (VALUES ('K01','Dream Kitchen Search','Paid Search',42000),('K02','Before and After Reels','Social',26500),('K03','Home Show Stand','Events',31000),('K04','Refer a Friend','Referral',6500),('K05','Style Guide Download','Content',9800),('K06','Local Brand Search','Paid Search',18400),('K07','Pinterest Boards','Social',12200),('K08','Door Drop','Direct Mail',15600)) t("Campaign ID","Campaign Name","Channel","Campaign Cost");
CREATE TABLE Leads AS SELECT 'L-'||(10000+i) "Lead ID",DATE '2024-04-01'+floor(rnd(i,'d')**0.9*548)::INT "Created On",'K0'||pick(i,'c',[1,2,6,5,3,7,4,8]) "Campaign ID",pick(i,'i',['Kitchen','Bathroom','Bedroom','Home Office']) "Interested In",pick(i,'s',['Leeds','Bristol','Reading','Glasgow']) "Showroom",pick(i,'o',['Amy Cross','Raj Patel','Lucy Byrne','Sean Kerr','Zoe Hart']) "Assigned To",num(i,'sc',5,99) "Lead Score",CASE WHEN "Created On">'2025-08-25' THEN pick(i,'st',['New','Contacted','Quoted']) WHEN rnd(i,'w')<0.05+"Lead Score"/400 THEN 'Converted' ELSE pick(i,'st',['Lost','Lost','Lost','Quoted','Contacted']) END "Lead Status",CASE WHEN "Lead Status"<>'New' THEN round(0.2+rnd(i,'h')**2*60,1) END "First Response (hrs)",CASE WHEN "Lead Status"='Converted' THEN "Created On"+num(i,'cv',5,35)::INT END "Converted On",CASE WHEN "Lead Status"='Converted' THEN num(i,'v',200,1600)*10 END "Order Value",CASE WHEN "Lead Status"='Lost' THEN pick(i,'lr',['Price','No response','Chose competitor','Project postponed']) END "Lost Reason",rnd(i,'m')<0.6 "Marketing Consent" FROM range(1,1901) t(i) ORDER BY 2;
--? How many leads last month?
SELECT count(*) FROM Leads WHERE "Created On">='2025-09-01'
--? leads by channel
SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") GROUP BY Channel
--? total order value from Refer a Friend
SELECT sum("Order Value") FROM Leads WHERE "Campaign ID"='K04'
--? Average lead score by showroom
SELECT avg("Lead Score") FROM Leads GROUP BY Showroom
--? bathroom leads in Leeds
SELECT count(*) FROM Leads WHERE "Interested In"='Bathroom' AND Showroom='Leeds'
--? What did our social campaigns cost?
SELECT sum("Campaign Cost") FROM Campaigns WHERE Channel='Social'
--? How many leads did Raj convert this year?
SELECT count(*) FROM Leads WHERE "Assigned To"='Raj Patel' AND year("Converted On")=2025
SELECT count(*) FROM Leads WHERE "Assigned To"='Raj Patel' AND "Lead Status"='Converted' AND year("Created On")=2025
--? How quickly do we get back to people?
SELECT avg("First Response (hrs)") FROM Leads
SELECT median("First Response (hrs)") FROM Leads
--? how many enquiries has nobody touched yet
SELECT count(*) FROM Leads WHERE "Lead Status"='New'
--? Who's our best closer?
/*first*/ SELECT "Assigned To" FROM Leads GROUP BY 1 ORDER BY count("Converted On") DESC
/*first*/ SELECT "Assigned To" FROM Leads GROUP BY 1 ORDER BY count("Converted On")/count(*) DESC
/*first*/ SELECT "Assigned To" FROM Leads GROUP BY 1 ORDER BY sum("Order Value") DESC
--? How long does it take to close a sale?
SELECT avg("Converted On"-"Created On") FROM Leads
--? how many walked because we were too expensive
SELECT count(*) FROM Leads WHERE "Lost Reason"='Price'
--? conversion rate by campaign
SELECT count("Converted On")/count(*) FROM Leads GROUP BY "Campaign ID"
--? What's our cost per lead?
SELECT (SELECT sum("Campaign Cost") FROM Campaigns)/count(*) FROM Leads
--? What share of leads come from paid search?
/*among*/ SELECT avg((Channel='Paid Search')::INT) FROM Leads JOIN Campaigns USING("Campaign ID")
--? monthly leads this year
SELECT count(*) FROM Leads WHERE year("Created On")=2025 GROUP BY month("Created On")
--? Does Bristol convert better than Glasgow?
/*among*/ SELECT count("Converted On")/count(*) FROM Leads WHERE Showroom IN ('Bristol','Glasgow') GROUP BY Showroom
--? leads in Q3 vs Q2
/*among*/ SELECT count(*) FROM Leads WHERE "Created On">='2025-04-01' GROUP BY quarter("Created On")
--? top 3 campaigns by revenue
SELECT "Campaign Name" FROM Leads JOIN Campaigns USING("Campaign ID") GROUP BY 1 ORDER BY sum("Order Value") DESC LIMIT 3
--? Which campaign cost the most?
/*first*/ SELECT "Campaign Name" FROM Campaigns ORDER BY "Campaign Cost" DESC
--? How many leads last month? >> by status
SELECT count(*) FROM Leads WHERE "Created On">='2025-09-01' GROUP BY "Lead Status"
--? leads by channel >> converted ones only
SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE "Lead Status"='Converted' GROUP BY Channel
--? bathroom leads in Leeds >> kitchens?
SELECT count(*) FROM Leads WHERE "Interested In"='Kitchen' AND Showroom='Leeds'
--? How many clicks did the Pinterest campaign get?
--? leads by age group
