-- today: 2025-03-05
-- weight: 3
-- offers: false
CREATE TABLE Campaigns AS SELECT 'CMP-'||i AS "Campaign ID",['Free Trial Ads','Pricing Keywords','Buyer Guide','Expert Series','Retail Expo','Founder Stories','Refer a Friend','Demo Days'][i] AS "Campaign Name",['Social','Search','Content','Webinar','Event','Social','Referral','Webinar'][i] AS "Channel",num(i,'b',12,60)*1000 AS "Budget",round("Budget"*(0.75+rnd(i,'s')*0.45)) AS "Actual Spend" FROM range(1,9) t(i);
CREATE TABLE Leads AS SELECT 'L'||(10000+i) AS "Lead ID",DATE '2024-01-01'+floor((i/2000)**0.85*425)::INT AS "Created Date",'CMP-'||pick(i,'c',[2,1,3,4,6,8,5,7]) AS "Campaign ID",pick(i,'o',['Jess Park','Mo Farouk','Ruth Allen','Vik Nair']) AS "Lead Owner",pick(i,'n',['Retail','Hospitality','Fitness','Beauty']) AS "Industry",pick(i,'y',['United States','Canada','Australia','United Kingdom']) AS "Country",pick(i,'z',['Small','Mid-size','Enterprise']) AS "Company Size",CASE WHEN i>1930 AND rnd(i,'nw')<0.6 THEN 'New' ELSE pick(i,'s',['Contacted','Disqualified','Qualified','Converted']) END AS "Lead Status",num(i,'sc',5,75)+("Lead Status"='Converted')::INT*22 AS "Lead Score",CASE WHEN "Lead Status"<>'New' THEN num(i,'h',5,480)/10 END AS "First Response (hrs)",CASE WHEN "Lead Status"='Converted' THEN num(i,'v',600,6500) END AS "Revenue" FROM range(2000) t(i);
--? How many leads did we get last month?
SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE (year("Created Date")=2025 AND month("Created Date")=2)
--? leads by channel
SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") GROUP BY "Channel"
--? What's our total campaign budget?
SELECT sum("Budget") FROM Campaigns
--? Revenue by campaign
SELECT sum("Revenue") FROM Leads JOIN Campaigns USING("Campaign ID") GROUP BY "Campaign Name"
--? Average lead score
SELECT avg("Lead Score") FROM Leads JOIN Campaigns USING("Campaign ID")
--? How many leads are qualified?
SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE "Lead Status"='Qualified'
--? Leads from Canada this year
SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE year("Created Date")=2025 AND "Country"='Canada'
--? spend by channel
SELECT sum("Actual Spend") FROM Campaigns GROUP BY "Channel"
--? How many leads did Retail Expo bring in?
SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE "Campaign Name"='Retail Expo'
--? Converted leads by owner
SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE "Lead Status"='Converted' GROUP BY "Lead Owner"
--? Revenue from fitness leads
SELECT sum("Revenue") FROM Leads JOIN Campaigns USING("Campaign ID") WHERE "Industry"='Fitness'
--? How quickly do we get back to people?
SELECT avg("First Response (hrs)") FROM Leads JOIN Campaigns USING("Campaign ID")
--? How many prospects became customers?
SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE "Lead Status"='Converted'
--? What's our lead conversion rate?
/*among*/ SELECT avg(CASE WHEN "Lead Status"='Converted' THEN 1 ELSE 0 END) FROM Leads JOIN Campaigns USING("Campaign ID")
--? conversion rate by channel
SELECT avg(CASE WHEN "Lead Status"='Converted' THEN 1 ELSE 0 END) FROM Leads JOIN Campaigns USING("Campaign ID") GROUP BY "Channel"
--? What share of leads come from webinars?
/*among*/ SELECT avg(CASE WHEN "Channel"='Webinar' THEN 1 ELSE 0 END) FROM Leads JOIN Campaigns USING("Campaign ID")
--? What's our cost per lead?
SELECT (SELECT sum("Actual Spend") FROM Campaigns)/count(*) FROM Leads
--? Leads per month
SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") GROUP BY date_trunc('month',"Created Date")
--? Search vs social revenue
/*among*/ SELECT (SELECT sum("Revenue") FROM Leads JOIN Campaigns USING("Campaign ID") WHERE "Channel"='Search'), (SELECT sum("Revenue") FROM Leads JOIN Campaigns USING("Campaign ID") WHERE "Channel"='Social')
--? Did we get more leads in February than January this year?
/*among*/ SELECT (SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE (year("Created Date")=2025 AND month("Created Date")=2)), (SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE (year("Created Date")=2025 AND month("Created Date")=1))
/*among*/ SELECT (SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE (year("Created Date")=2025 AND month("Created Date")=2))-(SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE (year("Created Date")=2025 AND month("Created Date")=1))
/*among*/ SELECT (SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE (year("Created Date")=2025 AND month("Created Date")=2))/(SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE (year("Created Date")=2025 AND month("Created Date")=1))-1
--? Budget vs actual spend
/*among*/ SELECT sum("Budget"),sum("Actual Spend") FROM Campaigns
SELECT "Budget","Actual Spend" FROM Campaigns
--? Which campaign brought the most leads?
/*first*/ SELECT "Campaign Name" FROM Leads JOIN Campaigns USING("Campaign ID") GROUP BY "Campaign Name" ORDER BY count(*) DESC NULLS LAST
--? Top 3 campaigns by revenue
SELECT "Campaign Name" FROM Leads JOIN Campaigns USING("Campaign ID") GROUP BY "Campaign Name" ORDER BY sum("Revenue") DESC NULLS LAST LIMIT 3
--? Which owner has the best conversion rate?
/*first*/ SELECT "Lead Owner" FROM Leads JOIN Campaigns USING("Campaign ID") GROUP BY "Lead Owner" ORDER BY avg(("Lead Status"='Converted')::INT) DESC NULLS LAST
--? Which campaign cost the most?
/*first*/ SELECT "Campaign Name" FROM Campaigns GROUP BY "Campaign Name" ORDER BY sum("Actual Spend") DESC NULLS LAST
--? How many leads did we get last month? >> by status
SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE (year("Created Date")=2025 AND month("Created Date")=2) GROUP BY "Lead Status"
--? Leads from Canada this year >> and Australia?
SELECT count(*) FROM Leads JOIN Campaigns USING("Campaign ID") WHERE year("Created Date")=2025 AND "Country"='Australia'
--? Average lead score >> by industry
SELECT avg("Lead Score") FROM Leads JOIN Campaigns USING("Campaign ID") GROUP BY "Industry"
--? How many impressions did our campaigns get?
--? Why were leads disqualified?
