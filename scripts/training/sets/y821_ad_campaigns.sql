-- today: 2025-10-03
-- weight: 3
CREATE TABLE ad_performance AS SELECT v_D AS "Day", v_c1 AS "Campaign Key", v_V AS "Device", v_Y AS "City", v_I AS "Impressions", v_C AS "Clicks", v_S AS "Spend GBP", v_N AS "Conversions", v_R AS "Total conversion value GBP", v_L AS "Likes (Reactions)" FROM (SELECT DATE '2024-01-01'+num(i,'07_ad_campaignsD Day',0,638)::INT AS v_D, num(i,'07_ad_campaignsCampaign Key',1,6) AS v_c1, pick(i,'07_ad_campaignsV Device',['Mobile', 'Desktop', 'Tablet']) AS v_V, pick(i,'07_ad_campaignsY City',['London', 'Leeds', 'Bristol']) AS v_Y, num(i,'07_ad_campaignsI Impressions',2000,30000) AS v_I, v_I*num(i,'07_ad_campaignsC Clicks',5,40)//1000 AS v_C, round(v_C*num(i,'07_ad_campaignsS Spend GBP',30,90)/100,2) AS v_S, v_C*num(i,'07_ad_campaignsN Conversions',2,12)//100 AS v_N, v_N*num(i,'07_ad_campaignsR Total conversion value GBP',20,60) AS v_R, num(i,'07_ad_campaignsL Likes (Reactions)',0,200) AS v_L FROM range(1,2001) t(i));
CREATE TABLE campaigns AS SELECT v_c0 AS "Campaign Key", v_P AS "Campaign", v_H AS "Channel" FROM (SELECT i AS v_c0, ['Fresh Start', 'Loyalty Boost', 'Big Deals', 'Win Back', 'New Range', 'Gift Guide'][1+(i-1)%6] AS v_P, ['Facebook', 'Instagram', 'Pinterest'][1+(i-1)%3] AS v_H FROM range(1,7) t(i));
--? spend last month
SELECT sum("Spend GBP") FROM ad_performance WHERE year("Day")=2025 AND month("Day")=9
--? clicks by channel
SELECT sum("Clicks") FROM ad_performance NATURAL JOIN campaigns GROUP BY "Channel"
--? conversions for Win Back
SELECT sum("Conversions") FROM ad_performance NATURAL JOIN campaigns WHERE "Campaign" IN ('Win Back')
--? impressions in June
SELECT sum("Impressions") FROM ad_performance WHERE year("Day")=2025 AND month("Day")=6
--? mobile spend this year
SELECT sum("Spend GBP") FROM ad_performance WHERE "Device" IN ('Mobile') AND year("Day")=2025
--? likes on Instagram
SELECT sum("Likes (Reactions)") FROM ad_performance NATURAL JOIN campaigns WHERE "Channel" IN ('Instagram')
--? revenue by campaign
SELECT sum("Total conversion value GBP") FROM ad_performance NATURAL JOIN campaigns GROUP BY "Campaign"
--? clicks in Leeds in 2024
SELECT sum("Clicks") FROM ad_performance WHERE "City" IN ('Leeds') AND year("Day")=2024
--? how many times were our ads seen?
SELECT sum("Impressions") FROM ad_performance
--? what's our ROAS?
/*among*/ SELECT sum("Total conversion value GBP")/sum("Spend GBP") FROM ad_performance
--? which platform eats the most money?
/*first*/ SELECT "Channel" FROM ad_performance NATURAL JOIN campaigns GROUP BY "Channel" ORDER BY sum("Spend GBP") DESC
--? what did the ads bring in?
SELECT sum("Total conversion value GBP") FROM ad_performance
--? CTR by device
SELECT sum("Clicks")/sum("Impressions") FROM ad_performance GROUP BY "Device"
SELECT avg("Clicks"/"Impressions") FROM ad_performance GROUP BY "Device"
--? cost per conversion
/*among*/ SELECT sum("Spend GBP")/sum("Conversions") FROM ad_performance
--? Facebook share of spend
/*among*/ SELECT sum("Spend GBP") FILTER("Channel" IN ('Facebook'))/sum("Spend GBP") FROM ad_performance NATURAL JOIN campaigns
--? monthly spend this year
SELECT sum("Spend GBP") FROM ad_performance WHERE year("Day")=2025 GROUP BY date_trunc('month',"Day")
--? mobile vs desktop conversions
/*among*/ SELECT sum("Conversions") FROM ad_performance WHERE "Device" IN ('Mobile','Desktop') GROUP BY "Device"
--? Were clicks up in September on August?
/*among*/ SELECT sum("Clicks") FROM ad_performance WHERE year("Day")=2025 AND month("Day") IN (8,9) GROUP BY date_trunc('month',"Day")
--? top 3 campaigns by conversions
SELECT "Campaign" FROM ad_performance NATURAL JOIN campaigns GROUP BY "Campaign" ORDER BY sum("Conversions") DESC LIMIT 3
--? city with fewest clicks
/*first*/ SELECT "City" FROM ad_performance GROUP BY "City" ORDER BY sum("Clicks") ASC
--? spend last month >> by channel
SELECT sum("Spend GBP") FROM ad_performance NATURAL JOIN campaigns WHERE year("Day")=2025 AND month("Day")=9 GROUP BY "Channel"
--? conversions for Win Back >> and Big Deals?
SELECT sum("Conversions") FROM ad_performance NATURAL JOIN campaigns WHERE "Campaign" IN ('Big Deals')
--? impressions in June >> what about clicks
SELECT sum("Clicks") FROM ad_performance WHERE year("Day")=2025 AND month("Day")=6
--? clicks by age group
--? email open rate
