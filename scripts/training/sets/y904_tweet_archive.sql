-- today: 2018-01-02
-- weight: 3
-- offers: false
CREATE TABLE tweets AS SELECT * FROM rdataset('dslabs/trump_tweets') WHERE created_at>='2014-01-01' AND created_at<'2018-01-01';
--? How many tweets last month?
SELECT count(*) FROM tweets WHERE created_at LIKE '2017-12%'
--? total retweets in 2016
SELECT sum(retweet_count) FROM tweets WHERE created_at LIKE '2016%'
--? Average favorites per tweet
SELECT avg(favorite_count) FROM tweets
--? tweets by source
SELECT count(*) FROM tweets GROUP BY source
--? How many tweets from Android?
SELECT count(*) FROM tweets WHERE source='Twitter for Android'
--? tweets in November 2016
SELECT count(*) FROM tweets WHERE created_at LIKE '2016-11%'
--? How many tweets got over 100,000 retweets?
SELECT count(*) FROM tweets WHERE retweet_count>100000
--? how many tweets mention China
SELECT count(*) FROM tweets WHERE text ILIKE '%china%'
--? How many likes did we get last year?
SELECT sum(favorite_count) FROM tweets WHERE created_at LIKE '2017%'
--? what app do we post from most?
/*first*/ SELECT source FROM tweets GROUP BY source ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which post went most viral?
/*first*/ SELECT text FROM tweets ORDER BY retweet_count DESC NULLS LAST LIMIT 1
/*first*/ SELECT text FROM tweets ORDER BY favorite_count DESC NULLS LAST LIMIT 1
/*first*/ SELECT id_str FROM tweets ORDER BY retweet_count DESC NULLS LAST LIMIT 1
--? how many times did we post in 2015
SELECT count(*) FROM tweets WHERE created_at LIKE '2015%'
--? What share of tweets came from iPhone?
/*among*/ SELECT avg((source='Twitter for iPhone')::INT) FROM tweets
--? favorites per retweet
/*among*/ SELECT sum(favorite_count)/sum(retweet_count) FROM tweets
--? percent of tweets that are replies
/*among*/ SELECT avg((in_reply_to_user_id_str IS NOT NULL)::INT) FROM tweets
--? Monthly tweets in 2017
SELECT count(*) FROM tweets WHERE created_at LIKE '2017%' GROUP BY left(created_at,7)
--? average retweets iPhone vs Android
/*among*/ SELECT avg(retweet_count) FROM tweets WHERE source IN('Twitter for iPhone','Twitter for Android') GROUP BY source
--? Did we tweet more in 2017 than 2016?
/*among*/ SELECT count(*) FROM tweets WHERE created_at>='2016' GROUP BY left(created_at,4)
/*among*/ SELECT count(*) FILTER(WHERE created_at LIKE '2016%')-count(*) FILTER(WHERE created_at LIKE '2017%') FROM tweets
--? Top 3 sources by total retweets
SELECT source FROM tweets GROUP BY source ORDER BY sum(retweet_count) DESC NULLS LAST LIMIT 3
--? Which year had the most tweets?
/*first*/ SELECT left(created_at,4)::INT FROM tweets GROUP BY left(created_at,4)::INT ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? total retweets in 2016 >> and 2017?
SELECT sum(retweet_count) FROM tweets WHERE created_at LIKE '2017%'
--? Average favorites per tweet >> by year
SELECT avg(favorite_count) FROM tweets GROUP BY left(created_at,4)
--? How many tweets from Android? >> just 2016
SELECT count(*) FROM tweets WHERE source='Twitter for Android' AND created_at LIKE '2016%'
--? How many followers did we gain last year?
--? impressions last month
